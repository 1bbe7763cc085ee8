//! A text as a QR code.

use super::svg::put;
use qrcodegen::{QrCode, QrCodeEcc};

/// The white margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Black on white in every theme. `None` if no code holds so much.
pub fn qr_code(text: &str) -> Option<String> {
    // A screen is neither torn nor dirty, so the least correction gives the coarsest code.
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let mut svg = String::new();
    put!(svg, r#"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges">"#);
    put!(svg, r##"<rect width="{side}" height="{side}" fill="#fff"/><path fill="#000" d=""##);
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            put!(svg, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some(svg + r#""/></svg>"#)
}

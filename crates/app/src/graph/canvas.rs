//! Shapes on a 2D canvas.

use crate::browser;
use coincube_draw::colour::Colour;
use coincube_draw::graph::{Shape, Stroke, Vec2};
use gloo::utils::window;
use js_sys::Array;
use std::f64::consts::TAU;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// Sharper than this costs more than it shows.
const MAX_PIXEL_RATIO: f64 = 2.0;

/// The size of a canvas on the page, in CSS pixels.
pub fn size_of(canvas: &HtmlCanvasElement) -> Vec2 {
    Vec2::new(canvas.client_width() as f32, canvas.client_height() as f32).max(Vec2::ONE)
}

/// Draws on a canvas, and keeps the memory that specks need from one frame to the next.
#[derive(Default)]
pub struct Easel {
    speck_pixels: Vec<[u8; 4]>,
    speck_canvas: Option<HtmlCanvasElement>,
}

impl Easel {
    pub fn draw(&mut self, canvas: &HtmlCanvasElement, size: Vec2, shapes: &[Shape]) -> Option<()> {
        let ratio = window().device_pixel_ratio().min(MAX_PIXEL_RATIO);
        resize(canvas, size * ratio as f32);
        let pen = Pen::clearing(browser::context_2d(canvas)?, size, ratio);
        for shape in shapes {
            match shape {
                Shape::Lines { ends, stroke } => pen.lines(ends, *stroke),
                Shape::Discs { centres, radius, colour } => pen.discs(centres, *radius, *colour),
                Shape::Specks { specks, side } => self.specks(&pen, size, specks, *side)?,
                Shape::Plate { centre, half, rounding, fill, rim } => {
                    pen.rounded_rectangle(*centre, *half, *rounding);
                    fill.inspect(|&colour| pen.fill(colour));
                    rim.inspect(|&stroke| pen.stroke(stroke));
                }
                Shape::Text { centre, text, size, colour } => {
                    pen.text(*centre, text, *size, *colour)
                }
            }
        }
        Some(())
    }

    /// A call to the canvas for each of 65,536 specks takes several frames. One image does not.
    fn specks(
        &mut self,
        pen: &Pen,
        size: Vec2,
        specks: &[(Vec2, Colour)],
        side: f32,
    ) -> Option<()> {
        let [width, height] = size.to_array().map(|length| length as usize);
        let side = (side.round() as usize).max(1);
        self.speck_pixels.clear();
        self.speck_pixels.resize(width * height, [0; 4]);
        for &(at, Colour([red, green, blue])) in specks {
            let corner = at - (side - 1) as f32 / 2.0;
            let (left, top) = (corner.x as usize, corner.y as usize);
            if corner.x >= 0.0 && corner.y >= 0.0 && left + side <= width && top + side <= height {
                for row in top..top + side {
                    for column in left..left + side {
                        self.speck_pixels[row * width + column] = [red, green, blue, u8::MAX];
                    }
                }
            }
        }

        let bytes = Clamped(self.speck_pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array(bytes, width as u32).ok()?;
        let layer = self.speck_canvas.take().or_else(|| browser::new_canvas(1, 1))?;
        let layer = self.speck_canvas.insert(layer);
        resize(layer, size);
        browser::context_2d(layer)?.put_image_data(&image, 0.0, 0.0).ok()?;
        pen.context.draw_image_with_html_canvas_element(layer, 0.0, 0.0).ok()
    }
}

/// Setting a canvas's size clears it, even to the size that it has.
fn resize(canvas: &HtmlCanvasElement, pixels: Vec2) {
    let [width, height] = [pixels.x as u32, pixels.y as u32];
    if canvas.width() != width || canvas.height() != height {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

struct Pen {
    context: CanvasRenderingContext2d,
    /// The device pixels in a CSS pixel.
    ratio: f64,
}

impl Pen {
    fn clearing(context: CanvasRenderingContext2d, size: Vec2, ratio: f64) -> Self {
        let _ = context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0);
        context.clear_rect(0.0, 0.0, size.x.into(), size.y.into());
        context.set_text_align("center");
        context.set_text_baseline("middle");
        Self { context, ratio }
    }

    fn lines(&self, ends: &[[Vec2; 2]], stroke: Stroke) {
        self.context.begin_path();
        for [from, to] in ends {
            self.context.move_to(from.x.into(), from.y.into());
            self.context.line_to(to.x.into(), to.y.into());
        }
        self.stroke(stroke);
    }

    fn discs(&self, centres: &[Vec2], radius: f32, colour: Colour) {
        self.context.set_fill_style_str(&colour.css());
        // A browser has a quick way with a path that is one circle, and none with many.
        for at in centres {
            self.context.begin_path();
            let _ = self.context.arc(at.x.into(), at.y.into(), radius.into(), 0.0, TAU);
            self.context.fill();
        }
    }

    fn rounded_rectangle(&self, centre: Vec2, half: Vec2, rounding: f32) {
        let inner = (half - rounding).max(Vec2::ZERO);
        self.context.begin_path();
        for (quarter, side) in (0..).zip([(1., 1.), (-1., 1.), (-1., -1.), (1., -1.)]) {
            let at = centre + inner * Vec2::from(side);
            let from = f64::from(quarter) * TAU / 4.0;
            let _ =
                self.context.arc(at.x.into(), at.y.into(), rounding.into(), from, from + TAU / 4.0);
        }
        self.context.close_path();
    }

    fn text(&self, centre: Vec2, text: &str, size: f32, colour: Colour) {
        self.context.set_font(&format!("600 {}px system-ui, sans-serif", size as u32));
        self.context.set_fill_style_str(&colour.css());
        let _ = self.context.fill_text(text, centre.x.into(), f64::from(centre.y) + 0.5);
    }

    fn fill(&self, colour: Colour) {
        self.context.set_fill_style_str(&colour.css());
        self.context.fill();
    }

    fn stroke(&self, stroke: Stroke) {
        // A line no wider than a device pixel is many times quicker to draw.
        let is_hairline = stroke.width < 1.0;
        let thinning = if is_hairline { self.ratio.max(1.0) } else { 1.0 };
        let dashes = Stroke::DASHES.into_iter().filter(|_| stroke.is_dashed);
        let _ = self.context.set_line_dash(&dashes.map(JsValue::from).collect::<Array>());
        self.context.set_line_cap(if is_hairline { "butt" } else { "round" });
        self.context.set_line_width(f64::from(stroke.width) / thinning);
        self.context.set_global_alpha((f64::from(stroke.opacity) * thinning).min(1.0));
        self.context.set_stroke_style_str(&stroke.colour.css());
        self.context.stroke();
        self.context.set_global_alpha(1.0);
    }
}

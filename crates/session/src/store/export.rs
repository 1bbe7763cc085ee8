//! A file of everything that is stored: a header line, then a JSON object of the records by key.

use super::Records;
use crate::model::Problem;
use coincube_formats::{check_version, version_for};
use coincube_solver::MAX_TEXT_BYTES;
use std::collections::BTreeMap;

/// Notepad may put it at the start of a file that it saves.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const HEADER: &str = "coincube everything ";

/// More than any browser lets a site store.
pub const MAX_BYTES: usize = 32 << 20;

/// Why a file of more than [`MAX_BYTES`] is not read at all. It may be of any kind.
pub fn too_large() -> String {
    format!(
        "This file is too large. The limit is {} MiB for an export of everything, and {} MiB for \
         any other file.",
        MAX_BYTES >> 20,
        MAX_TEXT_BYTES >> 20
    )
}

pub(crate) fn write(records: &Records) -> String {
    let texts = super::map_of(records.iter().map(|(key, text)| (key.clone(), text.to_string())));
    let json = serde_json::to_string_pretty(&texts).expect("JSON can hold any text");
    format!("{HEADER}{}\n{json}\n", version_for(&json))
}

/// Whether a file is one of these, and so may be larger than any other.
pub fn begins(bytes: &[u8]) -> bool {
    bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes).starts_with(HEADER.as_bytes())
}

/// The text of a file that [`begins`] as an export.
pub(crate) fn text_of(bytes: Vec<u8>) -> Result<String, Problem> {
    Ok(String::from_utf8(bytes)?.trim_start_matches(BYTE_ORDER_MARK).into())
}

/// `None` if the text does not claim to be such a file.
pub(crate) fn read(text: &str) -> Option<Result<Records, Problem>> {
    let rest = text.trim_start().strip_prefix(HEADER)?;
    let (version, json) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
    Some(check_version(version.trim(), version_for(json)).and_then(|()| read_records(json)))
}

fn read_records(json: &str) -> Result<Records, Problem> {
    let damaged = |error| format!("This export is damaged or cut short: {error}.");
    let texts: BTreeMap<String, String> = serde_json::from_str(json).map_err(damaged)?;
    let ours = texts.into_iter().filter(|(key, _)| key.starts_with(super::PREFIX));
    Ok(super::map_of(ours.map(|(key, text)| (key, text.into()))))
}

//! Bytes to text, whatever saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// How much of a file is looked at to tell its kind.
const SAMPLE: usize = 16 << 10;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        // `decode` lets a byte-order mark overrule the guess.
        _ => guess(bytes).decode(bytes).0,
    };
    let is_binary = |byte: u8| byte < 0x20 && !matches!(byte, b'\t'..=b'\r' | 0x1a | 0x1b);
    if text.bytes().take(SAMPLE).any(is_binary) {
        return Err(ReadError::new(
            "it is a binary file, not text; choose a RON file or the judge's input",
        ));
    }
    Ok(text)
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> Cow<'_, str> {
    let letter = |&unit| char::from_u32(number(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
    Cow::Owned(bytes.as_chunks().0.iter().map(letter).collect())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let zeros_from = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    // Mostly-ASCII text in UTF-16 has a zero in every other byte.
    if even.max(odd) > (head.len() / 8).max(2) && even.min(odd) <= even.max(odd) / 8 {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    let foreign = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
    let sample = &foreign[..foreign.len().min(SAMPLE)];
    let (sound, damaged) = sample.utf8_chunks().fold((0, 0), |(sound, damaged), chunk| {
        (
            sound + chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count(),
            damaged + chunk.invalid().len(),
        )
    });
    if sound > 4 * damaged {
        return UTF_8;
    }
    if reads_as_common_chinese(sample) {
        return GBK;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == foreign.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether all that is not ASCII comes in pairs from the punctuation and common characters of
/// GB 2312. A name of two characters is too little for the detector, and most such files are Chinese.
fn reads_as_common_chinese(sample: &[u8]) -> bool {
    let is_common = |pair: &[u8]| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]);
    sample.split(u8::is_ascii).all(|run| run.chunks(2).all(is_common))
}

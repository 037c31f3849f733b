//! Parsing the flags that hold a pair of numbers.

use crate::maze::Size;

pub fn two_numbers(text: &str, separators: &[char], example: &str) -> Result<[i64; 2], String> {
    let numbers = text.split_once(separators).and_then(|(first, second)| {
        Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
    });
    numbers.ok_or_else(|| format!("write two whole numbers, as in {example}"))
}

pub fn size(text: &str) -> Result<Size, String> {
    let [width, height] = two_numbers(text, &['x', 'X', '×'], "21x15")?;
    Size::new(width, height).map_err(|limit| limit.to_string())
}

//! The fields of a table's row, and the symbol that each stands for.

pub fn fields(row: &str) -> Vec<&str> {
    if row.contains([',', ';']) {
        row.split([',', ';']).map(str::trim).collect()
    } else {
        row.split_whitespace().collect()
    }
}

/// Whether most of the fields are cells. This tells a table's row, even one with a field such as
/// `null`, from a function's arguments or a comment.
pub fn is_mostly_cells(row: &str) -> bool {
    let fields = fields(row);
    fields.len() > 1 && 2 * fields.iter().filter(|field| is_cell(field)).count() > fields.len()
}

/// Whether `line` is a table row that has a word among its cells, judged against the plain `row`
/// next to it. A title may have as many commas as a row, but has nothing between them.
pub fn is_row_of_table(line: &str, row: &str) -> bool {
    let own = fields(line);
    let others = fields(row);
    let cells = own.iter().filter(|field| !field.is_empty() && is_cell(field)).count();
    let has_word = own.iter().any(|field| is_word(field));
    has_word
        && own.len() == others.len()
        && 2 * cells >= own.len()
        && others.iter().all(|field| is_cell(field))
}

pub fn is_word(field: &str) -> bool {
    let text = field.trim_matches(['"', '\'']);
    // A heading such as `Maze 1` counts too.
    !is_cell(field)
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|letter| letter.is_alphanumeric() || " _".contains(letter))
}

/// Whether the field is meant as a cell. A number such as `-1` counts, though it is refused later.
pub fn is_cell(field: &str) -> bool {
    symbol_of(field).is_some() || field.len() == 2 && field.parse::<i8>().is_ok()
}

pub fn symbol_of(field: &str) -> Option<char> {
    match field.trim_matches(['"', '\'']).trim() {
        "" => Some(' '),
        "true" | "True" | "TRUE" => Some('1'),
        "false" | "False" | "FALSE" => Some('0'),
        // Spreadsheets and scripts write 1 as `1.0`, `1E+00` or `1.000e+00`.
        number if number.len() > 1 && number.contains(['.', '+']) => {
            number.parse::<f32>().ok()?.to_string().parse().ok()
        }
        letter => letter.parse().ok(),
    }
}

//! The source files that make one program, and finding the programs among a student's files.

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools as _;

use super::language::SourceLanguage;
use super::source_file::{SourceFile, is_header};

#[derive(Clone, Debug)]
pub struct Sources {
    pub language: SourceLanguage,
    /// The file that holds the program's entry point.
    pub main: SourceFile,
    /// The other files that are given to the compiler.
    pub helpers: Vec<SourceFile>,
    /// All of the student's files, which are copied to the scratch folder.
    pub files: Arc<[SourceFile]>,
}

impl Sources {
    /// Returns one program for each file with an entry point. If no file has a `main`, the first
    /// source stands for the program, so that its compiler can say what is wrong.
    pub fn programs_in(mut files: Vec<SourceFile>) -> Vec<Self> {
        if files.iter().any(|file| file.language().is_some() && !file.is_for_tools()) {
            files.retain(|file| !file.is_for_tools());
        }
        let files: Arc<[SourceFile]> = files.into();
        let sources: Vec<&SourceFile> =
            files.iter().filter(|file| file.language().is_some()).collect();
        let is_included = |file: &SourceFile| {
            files.iter().any(|other| other.name != file.name && other.includes(file))
        };
        let (mut mains, mut others): (Vec<&SourceFile>, Vec<&SourceFile>) =
            sources.iter().partition(|file| match file.language() {
                Some(SourceLanguage::Python) => {
                    !file.name.ends_with("__init__.py") && !is_included(file)
                }
                _ => file.has_main(),
            });
        if mains.is_empty() && !others.is_empty() {
            mains.push(others.remove(0));
        }
        others.retain(|file| !is_included(file));

        let program_of = |main: &SourceFile| {
            let is_helper = |helper: &&&SourceFile| {
                let rivals = mains.iter().filter(|rival| can_be_linked(rival, helper));
                let nearest = rivals.map(|rival| shared_folders(rival, helper)).max();
                can_be_linked(main, helper) && Some(shared_folders(main, helper)) == nearest
            };
            let helpers: Vec<SourceFile> =
                others.iter().filter(is_helper).copied().cloned().collect();
            let has_cpp =
                helpers.iter().any(|helper| helper.language() == Some(SourceLanguage::Cpp));
            let language = if has_cpp { SourceLanguage::Cpp } else { main.language()? };
            Some(Self { language, main: main.clone(), helpers, files: Arc::clone(&files) })
        };
        mains.iter().copied().filter_map(program_of).collect()
    }

    /// Makes a program from one source file and its headers.
    pub fn lone(language: SourceLanguage, main: SourceFile, headers: Vec<SourceFile>) -> Self {
        let files = [main.clone()].into_iter().chain(headers).collect();
        Self { language, main, helpers: Vec::new(), files }
    }

    pub fn compiled(&self) -> impl Iterator<Item = &SourceFile> {
        [&self.main].into_iter().chain(&self.helpers)
    }

    pub fn header_folders(&self) -> impl Iterator<Item = &Path> {
        let headers = self.files.iter().filter(|file| is_header(&file.name));
        headers.filter_map(|header| header.name.parent()).unique()
    }
}

/// Whether `helper` can be compiled together with `main`. Python and Rust find their own modules,
/// so their compilers are given only the main file.
fn can_be_linked(main: &SourceFile, helper: &SourceFile) -> bool {
    match main.language().zip(helper.language()) {
        Some((SourceLanguage::Java, SourceLanguage::Java)) => true,
        Some((main, helper)) => main.is_c_family() && helper.is_c_family(),
        None => false,
    }
}

/// Counts the leading folders that two files share. A helper goes with the programs that are
/// nearest to it, so `v1/` and `v2/` each keep their own helpers.
fn shared_folders(first: &SourceFile, second: &SourceFile) -> usize {
    first.name.iter().zip(&second.name).take_while(|(first, second)| first == second).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Describes each program as the names of its compiled files, joined by `+`.
    fn programs(files: &[[&str; 2]]) -> Vec<String> {
        let files = files.iter().map(|[name, text]| SourceFile::new(name.into(), text.as_bytes()));
        let names = |program: &Sources| {
            program
                .compiled()
                .map(|file| file.name.iter().map(|part| part.display()).join("/"))
                .join("+")
        };
        Sources::programs_in(files.collect()).iter().map(names).collect()
    }

    #[test]
    fn each_main_is_a_program_with_the_helpers_nearest_to_it() {
        let main = "int main () {}";
        let helper = "// int main() {}\nchar q = '\"', *s = \"main()\"; int domain() {}";
        let versions =
            [["v1/a.cpp", main], ["v1/b.c", helper], ["v2/a.cpp.txt", main], ["v2/b.cpp", helper]];
        assert_eq!(programs(&versions), ["v1/a.cpp+v1/b.c", "v2/a.cpp+v2/b.cpp"]);
        let including = "#include \"b.cpp\"\nint main() {}";
        assert_eq!(programs(&[["a.cpp", including], ["b.cpp", helper]]), ["a.cpp"]);
        assert_eq!(programs(&[["a.cpp", helper], ["b.cpp", helper]]), ["a.cpp+b.cpp"]);
    }

    #[test]
    fn unit_tests_and_what_editors_leave_are_no_part_of_a_program() {
        let main = "class Main { void main() {} }";
        let java =
            [["Main.java", main], ["module-info.java", ""], ["ATest.java", "import org.junit.*;"]];
        assert_eq!(programs(&java), ["Main.java"]);
        assert_eq!(
            programs(&[["a.cpp", "int main() {}"], ["tempCodeRunnerFile.cpp", "if("]]),
            ["a.cpp"]
        );
        assert_eq!(programs(&[["a.py", ""], ["test_a.py", "import unittest, a"]]), ["a.py"]);
    }

    #[test]
    fn a_python_file_that_another_imports_is_no_program() {
        let files = [
            ["a.py", "from lib.bfs import walk"],
            ["lib/__init__.py", ""],
            ["lib/bfs.py", ""],
            ["z.py", ""],
        ];
        assert_eq!(programs(&files), ["a.py", "z.py"]);
    }
}

//! Tests that check every `msg!` and `tr!` in the source against every catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::files;
use super::*;

type Names = BTreeSet<String>;

/// One call of `msg!` or `tr!` that was found in the source.
#[derive(Debug)]
struct Call {
    id: String,
    arguments: Names,
}

fn find_calls(tokens: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..index]
            && (name == "msg" || name == "tr")
            && let [TokenTree::Literal(id), rest @ ..] = &inside[..]
        {
            let parts =
                rest.split(|tree| matches!(tree, TokenTree::Punct(sign) if sign.as_char() == ','));
            let arguments = parts.filter_map(<[_]>::first).map(ToString::to_string).collect();
            calls.push(Call { id: id.to_string().replace('"', ""), arguments });
        }
        find_calls(group.stream(), calls);
    }
}

fn calls_in(path: &Path) -> Vec<Call> {
    let mut calls = Vec::new();
    if path.is_dir() {
        calls.extend(path.read_dir().unwrap().flat_map(|entry| calls_in(&entry.unwrap().path())));
    } else if path.extension() == Some("rs".as_ref()) {
        find_calls(std::fs::read_to_string(path).unwrap().parse().unwrap(), &mut calls);
    }
    calls
}

struct Catalogue(BTreeMap<&'static str, Pattern<&'static str>>);

/// The arguments and other entries that a catalogue entry refers to, directly or indirectly.
#[derive(Default)]
struct Needs {
    arguments: Names,
    entries: Names,
}

impl Catalogue {
    fn of(files: &[&'static str]) -> Self {
        let entries =
            files.iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body);
        let pattern = |entry| match entry {
            Entry::Message(entry) => Some((entry.id.name, entry.value?)),
            _ => None,
        };
        Self(entries.filter_map(pattern).collect())
    }

    fn add_entry(&self, id: &str, needs: &mut Needs) {
        needs.entries.insert(id.to_owned());
        self.add_pattern(self.0.get(id).unwrap_or_else(|| panic!("{id} is missing")), needs);
    }

    fn add_pattern(&self, pattern: &Pattern<&str>, needs: &mut Needs) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline, needs)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector, needs);
                    for variant in variants {
                        self.add_pattern(&variant.value, needs);
                    }
                }
            }
        }
    }

    fn add_inline(&self, inline: &InlineExpression<&str>, needs: &mut Needs) {
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = needs.arguments.insert(id.name.into())
            }
            InlineExpression::MessageReference { id, .. } => self.add_entry(id.name, needs),
            InlineExpression::FunctionReference { arguments, .. } => {
                self.add_inline(&arguments.positional[0], needs)
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("{other:?} is not checked yet"),
        }
    }
}

#[test]
fn every_catalogue_has_each_message_that_the_source_uses_and_no_other() {
    let calls = calls_in(Path::new("src"));
    let handouts = Catalogue::of(&[include_str!("../../assets/locales/en/handouts.ftl")]);
    for language in enum_iterator::all::<HandoutLanguage>() {
        let catalogue = Catalogue::of(files(language));
        let mut used = Names::new();
        let is_window_language = Language::of_locale(language.code()).is_some();
        for call in
            calls.iter().filter(|call| is_window_language || handouts.0.contains_key(&*call.id))
        {
            let mut needs = Needs::default();
            catalogue.add_entry(&call.id, &mut needs);
            assert!(
                needs.arguments.is_subset(&call.arguments),
                "{call:?} lacks some of {:?} in {language:?}",
                needs.arguments
            );
            used.extend(needs.entries);
        }
        let unused: Vec<_> = catalogue.0.keys().filter(|&&id| !used.contains(id)).collect();
        assert!(unused.is_empty(), "{language:?} has no use for {unused:?}");
    }
}

#[test]
fn handouts_use_only_messages_that_every_language_has() {
    let spanish = Catalogue::of(files(HandoutLanguage::Spanish));
    let calls = calls_in(Path::new("src/export/handout"));
    assert!(!calls.is_empty());
    for call in calls {
        assert!(spanish.0.contains_key(&*call.id), "{call:?}");
    }
}

#[test]
fn a_handouts_language_is_named_by_its_code_or_refused() {
    let code = |text| HandoutLanguage::from_code(text).ok().map(HandoutLanguage::code);
    assert_eq!(["zh_cn", "zh", "ES-mx", "ja"].map(code), ["zh-CN", "zh-CN", "es", "ja"].map(Some));
    assert_eq!(["zh-TW", "", "english"].map(code), [None; 3]);
}

#[test]
fn plurals_lists_and_sentences_follow_the_language() {
    let both = |message: Message| {
        [Language::English, Language::Chinese].map(|language| message.in_language(language))
    };
    assert_eq!(both(msg!("n-steps", steps = 1)), ["1 step", "1 步"]);
    assert_eq!(both(msg!("n-steps", steps = i64::MAX))[0], "9223372036854775807 steps");
    assert_eq!(both(Message::list(['A', 'B', 'C'])), ["A, B and C", "A、B 和 C"]);
    assert_eq!(both("élan { $x }".sentence()), ["Élan { $x }.", "élan { $x }。"]);
}

#[test]
fn a_locale_names_its_language_in_any_spelling() {
    let languages = ["zh_CN.UTF-8", "zh-Hans-SG", "en-GB", "C"].map(Language::of_locale);
    let [chinese, english] = [Language::Chinese, Language::English].map(Some);
    assert_eq!(languages, [chinese, chinese, english, None]);
}

#[test]
fn chinese_has_spaces_round_a_latin_word_that_is_filled_in_and_none_round_a_chinese_one() {
    let close = |first: &str, second: &str| {
        msg!("flaw-too-close", first, second).in_language(Language::Chinese)
    };
    assert_eq!(close("A", "B"), "A 与 B 离得太近");
    assert_eq!(close("起点", "出 口"), "起点与出 口离得太近");
}

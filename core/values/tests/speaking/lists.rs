use ovos_locale_values::Conjunction::{And, Or};

use crate::said;

#[test]
fn lists_have_the_language_s_words_and_commas() {
    for (tag, conjunction, items, right) in [
        ("en", And, "", ""),
        ("en", And, "A", "A"),
        ("en", And, "A B", "A and B"),
        ("en", Or, "A B C D", "A, B, C, or D"),
        ("en-AU", And, "A B C", "A, B and C"),
        ("de", Or, "A B C", "A, B oder C"),
        ("zh", And, "A B C", "A、B和C"),
        ("mi", Or, "A B C", "A, B, C rānei"),
        ("kab", Or, "A B C", "A, B, neɣ C"),
        ("es", And, "padres hijos", "padres e hijos"),
        ("es-MX", And, "Ana Luis «Irene»", "Ana, Luis e «Irene»"),
        ("es", And, "agua hielo", "agua y hielo"),
        ("es", And, "Irene Ana", "Irene y Ana"),
        ("es", Or, "siete ocho", "siete u ocho"),
        ("es", Or, "minutos horas", "minutos u horas"),
        ("es", Or, "7 8", "7 u 8"),
        ("es", Or, "10 11", "10 u 11"),
        ("es", Or, "100 110", "100 o 110"),
    ] {
        let list =
            said(tag, |words, out, _| words.list(out, conjunction, items.split_whitespace()));
        assert_eq!(list, right);
    }
}

//! The words for numbers, which a slot leaves as text.

use crate::locale::Lang;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Word {
    Number(f64),
    /// "Hundred", and the Chinese "ten": it multiplies the digit before it.
    Times(f64),
    /// One, except beside a half: "half an hour".
    Article,
    Half,
    /// A unit of this many seconds.
    Unit(f64),
    Filler,
}

struct Words {
    /// From one upwards; `/` separates forms.
    ones: &'static str,
    /// From twenty upwards.
    tens: &'static str,
    others: &'static [(&'static str, Word)],
}

/// Every word with its meaning. Longer numbers are made of these, with or without spaces.
pub(crate) fn words(lang: Lang) -> impl Iterator<Item = (&'static str, Word)> {
    use Word::{Article, Filler, Half, Number, Times};
    let Words { ones, tens, others } = match lang {
        Lang::EnUs => Words {
            ones: "one two three four five six seven eight nine ten eleven twelve thirteen \
                   fourteen fifteen sixteen seventeen eighteen nineteen",
            tens: "twenty thirty forty fifty sixty seventy eighty ninety",
            others: &[
                ("a/an", Article),
                ("half", Half),
                ("hundred", Times(100.0)),
                ("and/for/please", Filler),
            ],
        },
        Lang::DeDe => Words {
            ones: "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn \
                   vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn",
            tens: "zwanzig dreißig/dreissig vierzig fünfzig sechzig siebzig achtzig neunzig",
            others: &[
                ("ein/eine", Article),
                ("eineinhalb/anderthalb", Number(1.5)),
                ("halb/halbe", Half),
                ("hundert", Times(100.0)),
                ("und/für/auf/bitte", Filler),
            ],
        },
        Lang::PtPt => Words {
            ones: "um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze \
                   catorze/quatorze quinze dezasseis/dezesseis dezassete/dezessete dezoito \
                   dezanove/dezenove",
            tens: "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa",
            others: &[
                ("meio/meia", Half),
                ("cem/cento", Times(100.0)),
                ("e/de/para/por favor", Filler),
            ],
        },
        Lang::ZhCn => Words {
            ones: "一 二/两 三 四 五 六 七 八 九",
            tens: "",
            others: &[
                ("半", Half),
                ("十", Times(10.0)),
                ("百", Times(100.0)),
                ("个/零/的", Filler),
            ],
        },
    };
    let ones = ones.split_whitespace().zip(1..);
    let tens = tens.split_whitespace().zip((20..).step_by(10));
    let numbers = ones.chain(tens).map(|(forms, value): (_, u8)| (forms, Number(value.into())));
    let all = numbers.chain(others.iter().copied());
    all.flat_map(|(forms, word)| forms.split('/').map(move |form| (form, word)))
}

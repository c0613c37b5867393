//! Internal to `ovos-locale`: its procedural macros, which are a shell over `ovos-locale-build`.

mod arguments;
mod expand;

use proc_macro::TokenStream;

/// See `ovos_locale::include_locale!`.
#[proc_macro]
pub fn include_locale(input: TokenStream) -> TokenStream {
    match syn::parse::<arguments::Arguments>(input) {
        Ok(arguments) => expand::folder(arguments, ovos_locale_build::__private::compile),
        Err(error) => error.into_compile_error().into(),
    }
}

/// See `ovos_locale::include_sentences!`.
#[cfg(feature = "sentences")]
#[proc_macro]
pub fn include_sentences(input: TokenStream) -> TokenStream {
    match syn::parse::<arguments::Arguments>(input) {
        Ok(arguments) => expand::folder(arguments, ovos_locale_build::__private::compile_sentences),
        Err(error) => error.into_compile_error().into(),
    }
}

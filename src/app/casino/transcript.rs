//! The box for a transcript.

use crate::api::SAMPLES;
use crate::app::parts::{Change, Context, Link, TRANSCRIPT, TextBox, Ui};
use crate::casino::Letter;
use maud::{Markup, html};

pub fn open(link: &Link, cx: &mut Context) -> TextBox {
    TextBox::open("input", TRANSCRIPT, &SAMPLES[1].with_output(), cx).following(link, cx)
}

pub fn view(ui: &Ui<TextBox>, transcript: &TextBox) -> Markup {
    html! {
        div.row.no-print {
            span.muted { (ui.word("samples")) }
            @for (letter, sample) in Letter::ALL.into_iter().zip(SAMPLES) {
                @let offer = ui.on(move |transcript, cx| transcript.replace(&sample.with_output(), Change::Sample, cx));
                (ui.button("sample", "small", &ui.game_name(letter), offer))
            }
        }
        (transcript.view(ui, &ui.word("casino-transcript"), 9))
        div.row.no-print { (transcript.tools(ui, "file")) }
        (transcript.warnings(ui))
    }
}

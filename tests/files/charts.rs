//! Exported charts, as librsvg draws them.

use crate::{folder, labs, output_of};
use kocka_lib::present::chart::{Canvas, Drawing, Swatch, draw_convergence};
use kocka_lib::text::Lang;
use std::ops::Range;
use std::path::Path;

struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// It goes by way of a PDF, whose pixels and words Poppler gives in plain form.
    fn render(drawing: &Drawing, name: &str, folder: &Path) -> (Self, String) {
        let (svg, pdf) = (format!("{name}.svg"), format!("{name}.pdf"));
        std::fs::write(folder.join(&svg), drawing.standalone()).unwrap();
        output_of("rsvg-convert", &["--format=pdf", "--output", &pdf, &svg], folder);
        let width = drawing.width as usize;
        let ppm = output_of("pdftoppm", &["-r", "96", "-W", &width.to_string(), &pdf], folder);
        let bytes = ppm.splitn(4, |&byte| byte == b'\n').nth(3).unwrap();
        let words = String::from_utf8(output_of("pdftotext", &["-raw", &pdf, "-"], folder)).unwrap();
        (Self { width, pixels: bytes.as_chunks().0.to_vec() }, words)
    }

    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn count(&self, rows: Range<usize>, is_wanted: fn([i32; 3]) -> bool) -> usize {
        let pixels = &self.pixels[rows.start * self.width..rows.end * self.width];
        pixels.iter().filter(|pixel| is_wanted(pixel.map(i32::from))).count()
    }
}

fn is_blue([red, _, blue]: [i32; 3]) -> bool {
    blue > red + 35
}

fn is_orange([red, _, blue]: [i32; 3]) -> bool {
    red > blue + 35
}

fn check(drawing: &Drawing, name: &str, folder: &Path) {
    let (picture, words) = Picture::render(drawing, name, folder);
    let (all, height) = (0..picture.height(), picture.height());
    assert_eq!(picture.count(all.clone(), |pixel| pixel == [0; 3]), 0, "{name} has black in it");
    assert!(picture.count(all, |pixel| pixel != [255; 3]) > 500, "{name} is blank");
    let edges = picture.pixels.chunks(picture.width).flat_map(|row| [row[0], row[row.len() - 1]]);
    assert!(edges.into_iter().all(|pixel| pixel == [255; 3]), "{name} runs off its side");

    // The title takes a line or two above the plot.
    let (plot, legend) = (0..drawing.height as usize + 32, drawing.height as usize + 32..height);
    let has_key = |swatches: &[Swatch]| drawing.keys.iter().any(|key| swatches.contains(&key.swatch));
    let has_exact =
        has_key(&[Swatch::Bar, Swatch::BestBar, Swatch::Shade, Swatch::Point, Swatch::HollowPoint, Swatch::Line]);
    let has_played =
        has_key(&[Swatch::Dots, Swatch::DotOnWhisker, Swatch::Trail, Swatch::PlayedFigure { has_dot: true }]);
    for rows in [plot, legend] {
        let colours = (picture.count(rows.clone(), is_blue) > 0, picture.count(rows.clone(), is_orange) > 0);
        assert_eq!(colours, (has_exact, has_played), "{name}, rows {rows:?}");
    }
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    for key in &drawing.keys {
        assert!(squeezed(&words).contains(&squeezed(&key.label)), "{name} lacks {:?}: {words}", key.label);
    }
}

#[test]
#[ignore = "needs rsvg-convert and Poppler"]
fn every_chart_has_its_colours_and_its_legend() {
    for lang in Lang::ALL {
        let folder = folder("charts", lang);
        for (lab, solution, tally) in labs() {
            let canvas = Canvas {
                lang,
                width: 720.0,
                tally: &tally,
                expected: solution.expected(),
                shows_exact: true,
                opened_count: None,
            };
            let charts = solution.charts();
            for (index, chart) in charts.iter().enumerate() {
                check(&chart.draw(canvas), &format!("{lab}-{index}"), &folder);
            }
            check(&charts[0].draw(Canvas { shows_exact: false, ..canvas }), &format!("{lab}-predicting"), &folder);

            let figure = &solution.figures()[0];
            let point = |trials: u64| {
                Some((trials, figure.gauge.read(&solution.aligned(&solution.game.run(1, 0..trials).unwrap()))?.value))
            };
            let history: Vec<_> = [1, 3, 10, 30, 100, 300, 1000].into_iter().filter_map(point).collect();
            check(&draw_convergence(figure, &history, canvas), &format!("{lab}-convergence"), &folder);
        }
    }
}

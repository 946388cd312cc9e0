//! Embeds just the letters that a PDF uses, so that it prints alike everywhere and can be searched.

use indexmap::IndexSet;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::typeface;

/// The six capitals mark a subset.
const NAME: Name = Name(b"SHANON+Inter");
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// A letter's code is its place here, from 1.
#[derive(Default)]
pub(super) struct Letters(IndexSet<char>);

impl Letters {
    /// Two bytes a letter. Past what those can count, a letter gets the code of the box.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |letter| u16::try_from(self.0.insert_full(letter).0 + 1).unwrap_or(0);
        text.chars().map(code).flat_map(u16::to_be_bytes).collect()
    }

    pub(super) fn missing(&self) -> String {
        let letters = self.0.iter();
        letters
            .filter(|&&it| typeface::glyph(it).is_none())
            .collect()
    }

    pub(super) fn embed(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) {
        let [descendant, descriptor, file, to_glyphs, to_unicode] = [(); 5].map(|()| next.bump());
        let (mut kept, mut glyphs) = (GlyphRemapper::new(), vec![0, 0]);
        let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, &letter) in (1..=u16::MAX).zip(&self.0) {
            let glyph = kept.remap(typeface::glyph(letter).unwrap_or_default());
            glyphs.extend(glyph.to_be_bytes());
            meanings.pair(code, letter);
        }
        let subset = subsetter::subset(typeface::FILE, 0, &kept);
        let subset = subset.expect("the embedded font is sound");
        pdf.stream(file, &subset)
            .pair(Name(b"Length1"), subset.len() as i32);
        pdf.stream(to_glyphs, &glyphs);
        pdf.cmap(to_unicode, &meanings.finish());

        pdf.type0_font(id)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let mut font = pdf.cid_font(descendant);
        font.subtype(CidFontType::Type2).base_font(NAME);
        font.system_info(IDENTITY).font_descriptor(descriptor);
        font.cid_to_gid_map_stream(to_glyphs);
        let widths = self.0.iter().map(|&it| typeface::advance(it));
        font.widths().consecutive(1, widths);
        font.finish();
        // Inter's measures, in thousandths of its size.
        pdf.font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-750.0, -325.0, 2600.0, 1110.0))
            .italic_angle(0.0)
            .ascent(969.0)
            .descent(-241.0)
            .cap_height(728.0)
            .stem_v(90.0)
            .font_file2(file);
    }
}

#include "config/cover_job.hpp"

#include <algorithm>
#include <utility>

#include "config/job_keys.hpp"
#include "config/job_parts.hpp"
#include "config/looks.hpp"
#include "config/own_pictures.hpp"
#include "config/resources.hpp"
#include "config/title_words.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr int kMostVolumes = 9999;

struct DesignFile {
    std::string name;
    /// The volumes of a series take these in turn.
    std::vector<Ink> colours;
    Ink accent;
    FontSet fonts;
};

bool says_no(const Yaml& value) {
    const Strings words{"none", "no", "false", "off"};
    return value.is_text() && std::ranges::count(words, value.name()) > 0;
}

bool says_yes(const Yaml& value) {
    const Strings words{"yes", "true", "on"};
    return value.is_text() && std::ranges::count(words, value.name()) > 0;
}

/// The new fallbacks come first, since they were chosen to suit the new faces.
void add_fonts(const Yaml& value, FontSet& fonts) {
    const std::vector<FontFile> earlier = std::exchange(fonts.fallbacks, {});
    read_fonts(value, fonts);
    fonts.fallbacks.insert(fonts.fallbacks.end(), earlier.begin(), earlier.end());
}

void read_design(const fs::path& file, DesignFile& design) {
    const Yaml map = Yaml::load(file);
    map.allow({"like", "colours", "accent", "fonts"});
    if (file.parent_path() == resource_folder() / kCoverDesigns.folder) {
        design.name = file.stem().string();
    } else {
        const Strings shipped = kCoverDesigns.names();
        read_design(kCoverDesigns.file(shipped[map.at("like").choice(shipped)]), design);
    }
    if (const Yaml* colours = map.find("colours")) {
        design.colours.clear();
        for (const Yaml* colour : colours->items()) {
            design.colours.push_back(colour->as(parse_colour));
        }
        if (design.colours.empty()) {
            colours->fail("`colours` is an empty list", "name one, such as \"#1f3a5f\"");
        }
    }
    if (const Yaml* accent = map.find("accent")) {
        design.accent = accent->as(parse_colour);
    }
    if (const Yaml* fonts = map.find("fonts")) {
        add_fonts(*fonts, design.fonts);
    }
}

/// Takes the design that the job names with its own colours, or else the theme's with the theme's.
void choose_design(const Yaml* named, const Job& job, CoverSpec& cover) {
    const auto file_of = [&](const std::string& name) {
        return kCoverDesigns.file(name, folder_of(job));
    };
    DesignFile design{.fonts = job.theme.fonts};
    read_design(named == nullptr ? job.theme.cover : named->as(file_of), design);
    cover.design = design.name;
    cover.fonts = design.fonts;
    cover.accent = named == nullptr ? job.theme.cover_accent : design.accent;
    const bool has_themes_colour =
        named == nullptr && job.theme.cover_colour != design.colours.at(0);
    cover.colour = has_themes_colour
                       ? job.theme.cover_colour
                       : design.colours.at((cover.volume.value_or(1) - 1) % design.colours.size());
}

void read_look(const Yaml& map, const Job& job, CoverSpec& cover) {
    choose_design(map.find("design"), job, cover);
    if (const Yaml* colour = map.find("colour")) {
        cover.colour = colour->as(parse_colour);
        cover.states_colour = true;
    }
    if (const Yaml* accent = map.find("accent")) {
        cover.accent = accent->as(parse_colour);
    }
    if (const Yaml* fonts = map.find("fonts")) {
        add_fonts(*fonts, cover.fonts);
    }
}

void read_binding(const Yaml& map, Job& job, CoverSpec& cover) {
    const Yaml* binding = map.find("binding");
    if (binding != nullptr && binding->choice({"paperback", "hardcover"}) == 1) {
        job.printer = at_place(binding->place(), [&] { return job.printer.for_hardcover(); });
    }
    if (const Yaml* paper = map.find("paper")) {
        Strings papers;
        for (const auto& known : job.printer.cover.papers) {
            papers.push_back(known.first);
        }
        cover.paper = papers.empty() ? paper->name() : papers[paper->choice(papers)];
    }
    if (const Yaml* spine = map.find("spine")) {
        cover.spine = spine->as(parse_length);
    }
}

CoverSpec::WordsOnArt words_on_art(const Yaml& value) {
    if (says_no(value)) {
        return CoverSpec::WordsOnArt::None;
    }
    if (says_yes(value)) {
        return CoverSpec::WordsOnArt::Top;
    }
    return static_cast<CoverSpec::WordsOnArt>(value.choice({"no", "top", "middle", "bottom"}));
}

void read_pictures(const Yaml& map, Job& job, CoverSpec& cover) {
    if (const Yaml* picture = map.find("picture")) {
        cover.picture = own_picture(*picture, job);
    }
    if (const Yaml* art = map.find("art")) {
        if (cover.picture) {
            art->fail("a cover takes `art` or `picture`, but not both",
                      "keep `art` for a finished design, or `picture` to go under our titles");
        }
        cover.art = own_picture(*art, job);
        cover.art_place = art->place();
    }
    if (const Yaml* words = map.find("words")) {
        if (!cover.art) {
            words->fail("`words` places the titles over `art`, and this cover has none",
                        "add `art`, or remove this key");
        }
        cover.words = words_on_art(*words);
    }
    if (const Yaml* colour = map.find("words-colour")) {
        if (cover.words == CoverSpec::WordsOnArt::None) {
            colour->fail("`words_colour` colours the words over `art`, but this cover has none",
                         "add `words: top`, or remove this key");
        }
        cover.words_colour = colour->as(parse_colour);
    }
    if (const Yaml* logo = map.find("logo"); logo != nullptr && !says_yes(*logo)) {
        cover.logo = says_no(*logo) ? nullptr : own_picture(*logo, job);
    }
}

Strings highlights_in(const Yaml& value, const std::string& title) {
    Strings phrases;
    if (says_no(value)) {
        return phrases;
    }
    for (const Yaml* phrase : value.items()) {
        if (!has_phrase(title, phrase->text())) {
            phrase->fail("the title has no `" + excerpt(phrase->text()) + "`",
                         "name whole words of `" + excerpt(title) + "`");
        }
        phrases.push_back(phrase->text());
    }
    return phrases;
}

std::optional<std::string> stated_text(const Yaml& map, const char* key, Job& job) {
    const Yaml* value = map.find(key);
    if (value == nullptr || says_yes(*value)) {
        return std::nullopt;
    }
    return says_no(*value) ? "" : own_text(map, key, job);
}

void read_words(const Yaml& map, Job& job, CoverSpec& cover) {
    if (const Yaml* highlight = map.find("highlight")) {
        cover.highlights = highlights_in(*highlight, job.title);
    }
    cover.line = stated_text(map, "line", job);
    cover.flash = stated_text(map, "flash", job);
    cover.series = own_text(map, "series", job);
    if (const Yaml* volume = map.find("volume")) {
        cover.volume = volume->whole(1, kMostVolumes);
    }
    cover.back = own_prose(map, "back", job);
    if (const Yaml* sample = map.find("sample"); sample != nullptr && !says_yes(*sample)) {
        cover.sample = says_no(*sample) ? 0 : sample->whole(1, kMostPuzzles);
        cover.sample_place = sample->place();
    }
}

void choose_barcode(const Yaml* stated, const BookSpec& book, const Job& job, CoverSpec& cover) {
    const bool is_usual = !book.isbn.empty() && !job.printer.cover.adds_barcode;
    if (stated == nullptr ? !is_usual : (says_no(*stated) || !stated->flag())) {
        return;
    }
    if (stated != nullptr && book.isbn.empty()) {
        stated->fail("a barcode needs the book's ISBN", "add `isbn` to the job");
    }
    FontSet fonts = cover.fonts;
    read_fonts(Yaml::load(resource_folder() / "fonts/barcode/digits.yaml"), fonts);
    cover.barcode_face = fonts.faces[static_cast<std::size_t>(Face::Code)];
}

}  // namespace

std::optional<CoverSpec> read_cover(const Yaml& value, const BookSpec& book, Job& job) {
    CoverSpec cover{.place = value.place(), .logo = book.logo};
    if (value.is_text()) {
        if (!value.text().empty() && (value.name() == "none" || !value.flag())) {
            return std::nullopt;
        }
        choose_design(nullptr, job, cover);
        choose_barcode(nullptr, book, job, cover);
        return cover;
    }
    value.allow(keys_of("cover"));
    read_binding(value, job, cover);
    read_words(value, job, cover);
    read_look(value, job, cover);
    read_pictures(value, job, cover);
    choose_barcode(value.find("barcode"), book, job, cover);
    cover.has_template = value.flag_or("template", false);
    cover.has_listing_picture = value.flag_or("listing", false);
    return cover;
}

}  // namespace gridpress

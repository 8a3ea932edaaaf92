#include "config/looks.hpp"

#include <charconv>

#include "config/resources.hpp"
#include "core/confinement.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr int kMostBases = 8;

fs::path folder_of(const Yaml& value) {
    return fs::path(value.place().file).parent_path();
}

/// `Name.ttc#2` is the third face of a collection.
FontFile face_named(const std::string& text) {
    const std::size_t mark = text.rfind('#');
    const auto index =
        mark == std::string::npos ? std::nullopt : parse_whole(text.substr(mark + 1));
    if (!index || *index > UINT16_MAX) {
        return {text};
    }
    return {text.substr(0, mark), static_cast<int>(*index)};
}

FontFile staged_face(const Yaml& value) {
    FontFile face = face_named(value.text());
    face.path = (resource_folder() / "fonts" / face.path).string();
    return face;
}

std::vector<ScriptFonts> packaged_script_fonts() {
    const Yaml map = Yaml::load(resource_folder() / "fonts/scripts/noto.yaml");
    std::vector<ScriptFonts> scripts;
    for (const Yaml& entry : map.entries()) {
        const std::vector<const Yaml*> faces = entry.items();
        scripts.push_back({entry.key(), staged_face(*faces.at(0)), staged_face(*faces.back())});
    }
    return scripts;
}

/// Beside the file that names it, or else among the staged faces.
FontFile font_file(const Yaml& value) {
    for (const FontFile& face : {face_named(value.path().string()), staged_face(value)}) {
        if (fs::is_regular_file(face.path)) {
            at_place(value.place(), [&] { readable(face.path); });
            return face;
        }
    }
    value.fail("the font `" + excerpt(value.text()) + "` is missing",
               "put the file beside this one, or give its path from here");
}

void read_faces(const Yaml& map, FontSet& fonts) {
    const Strings faces{"given", "solved", "clue", "heading", "label",
                        "text",  "bold",   "code", "italic",  "bold-italic"};
    Strings keys = faces;
    keys.emplace_back("fallbacks");
    map.allow(keys);
    for (std::size_t face = 0; face < kFaceCount; ++face) {
        if (const Yaml* value = map.find(faces[face])) {
            fonts.faces[face] = font_file(*value);
        }
        if (fonts.faces[face].path.empty()) {
            static_cast<void>(map.at(faces[face]));
        }
    }
    if (const Yaml* fallbacks = map.find("fallbacks")) {
        for (const Yaml* value : fallbacks->items()) {
            fonts.fallbacks.push_back(font_file(*value));
        }
    }
}

void read_theme(const fs::path& file, Theme& theme, int depth) {
    const Yaml map = Yaml::load(file);
    map.allow({"like", "fonts", "cell-line", "box-line", "border-line", "digit-size", "clue-size",
               "reveal-tint", "ship-tint", "headings", "marks", "numbers", "head-rule", "cover",
               "cover-colour", "cover-accent", "heading-colour", "mark-colour", "tint-colour"});
    const fs::path standard = kThemes.file("classic");
    if (const Yaml* like = map.find("like")) {
        if (depth == kMostBases) {
            like->fail("the `like` keys of these themes refer to each other in a circle",
                       "start from a shipped theme");
        }
        read_theme(
            like->as([&](const std::string& name) { return kThemes.file(name, folder_of(map)); }),
            theme, depth + 1);
    } else if (file != standard) {
        read_theme(standard, theme, depth + 1);
    }
    const auto share = [&](const char* key, double& field, double least, double most) {
        if (const Yaml* value = map.find(key)) {
            field = value->decimal(least, most);
        }
    };
    share("cell-line", theme.cell_line, 0.001, 0.1);
    share("box-line", theme.box_line, 0.001, 0.15);
    share("border-line", theme.border_line, 0.001, 0.2);
    share("digit-size", theme.digit_size, 0.4, 0.8);
    share("clue-size", theme.clue_size, 0.3, 0.65);
    share("reveal-tint", theme.reveal_tint, 0.05, 0.45);
    share("ship-tint", theme.ship_tint, 0.05, 0.45);
    if (const Yaml* value = map.find("fonts")) {
        read_fonts(*value, theme.fonts);
    }
    if (const Yaml* value = map.find("headings")) {
        theme.headings = static_cast<Align>(value->choice({"left", "centre"}));
    }
    if (const Yaml* value = map.find("marks")) {
        theme.marks = static_cast<Theme::Marks>(value->choice({"dots", "diamonds", "bars"}));
    }
    if (const Yaml* value = map.find("numbers")) {
        theme.numbers = static_cast<Theme::Numbers>(value->choice({"plain", "badge"}));
    }
    if (const Yaml* value = map.find("cover")) {
        theme.cover = value->as(
            [&](const std::string& name) { return kCoverDesigns.file(name, folder_of(map)); });
    }
    if (const Yaml* value = map.find("cover-colour")) {
        theme.cover_colour = value->as(parse_colour);
    }
    if (const Yaml* value = map.find("cover-accent")) {
        theme.cover_accent = value->as(parse_colour);
    }
    const auto accent = [&](const char* key, Ink& field) {
        if (const Yaml* value = map.find(key)) {
            field = value->name() == "black" ? Ink::black() : value->as(parse_colour);
        }
    };
    accent("heading-colour", theme.accents.headings);
    accent("mark-colour", theme.accents.marks);
    accent("tint-colour", theme.accents.tints);
    theme.head_rule = map.flag_or("head-rule", theme.head_rule);
}

}  // namespace

void read_fonts(const Yaml& value, FontSet& fonts) {
    if (value.is_map()) {
        return read_faces(value, fonts);
    }
    for (const Yaml* item : value.items()) {
        const std::string extension =
            lowered(fs::path(face_named(item->text()).path).extension().string());
        if (extension == ".ttf" || extension == ".otf" || extension == ".ttc" ||
            extension == ".otc") {
            fonts.fallbacks.push_back(font_file(*item));
        } else {
            read_faces(Yaml::load(item->as([&](const std::string& name) {
                           return kFontSets.file(name, folder_of(value));
                       })),
                       fonts);
        }
    }
}

Ink parse_colour(std::string_view text) {
    const std::string hex = replaced(trimmed(text), "#", "");
    unsigned value = 0;
    if (hex.size() != 6 ||
        std::from_chars(hex.data(), hex.data() + 6, value, 16).ptr != hex.data() + 6) {
        throw Error("`" + excerpt(text) + "` is not a colour",
                    "write six hexadecimal digits in quotes, such as \"#1f3a5f\"");
    }
    return Ink::rgb(
        {(value >> 16U) / 255.0, ((value >> 8U) & 255U) / 255.0, (value & 255U) / 255.0});
}

Theme load_theme(const std::string& name, const fs::path& base) {
    Theme theme;
    read_theme(kThemes.file(name, base), theme, 0);
    theme.fonts.scripts = packaged_script_fonts();
    return theme;
}

}  // namespace gridpress

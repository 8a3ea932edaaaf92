#pragma once

#include <optional>

#include "input/prose.hpp"
#include "input/yaml.hpp"
#include "scene/theme.hpp"

namespace gridpress {

struct Job;
struct BookSpec;

/// A job's `cover` (docs/covers.md), with its design's file and its theme's choices worked in.
struct CoverSpec {
    enum class WordsOnArt { None, Top, Middle, Bottom };

    SourceLocation place;
    std::string paper = "white";
    std::optional<Length> spine;

    /// The name of the shipped design whose drawing it has.
    std::string design;
    FontSet fonts;
    Ink colour;
    Ink accent;
    /// Otherwise the back and the spine take their colour from any artwork.
    bool states_colour = false;

    /// It is cropped to fill the front, under a band with the titles.
    std::shared_ptr<const Picture> picture;
    /// A finished front or a whole wrap.
    std::shared_ptr<const Picture> art;
    SourceLocation art_place;
    WordsOnArt words = WordsOnArt::None;
    std::optional<Ink> words_colour;
    std::shared_ptr<const Picture> logo;

    /// The phrases of the title that are set large. They are found by rule unless they are stated.
    std::optional<Strings> highlights;
    /// Each of these two is made from the book's contents unless it is stated. It may be empty.
    std::optional<std::string> line;
    std::optional<std::string> flash;
    std::string series;
    std::optional<int> volume;

    Prose back;
    /// The number of the puzzle that the back shows, or 0 for none. Unless it is stated, the back
    /// shows an early puzzle if there is room.
    std::optional<int> sample;
    SourceLocation sample_place;
    /// The face of the barcode's digits. Without it, no barcode is printed.
    std::optional<FontFile> barcode_face;

    bool has_template = false;
    bool has_listing_picture = false;
};

/// Reads `cover`, once the book's ISBN and logo are known. For a hardcover, it changes the job's
/// printer to the rules for that binding.
std::optional<CoverSpec> read_cover(const Yaml& value, const BookSpec& book, Job& job);

}  // namespace gridpress

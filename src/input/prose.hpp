#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "scene/picture.hpp"
#include "scene/theme.hpp"

namespace gridpress {

struct ProseRun {
    std::string text;
    bool bold = false;
    bool italic = false;
    bool code = false;
    bool struck = false;
    bool operator==(const ProseRun&) const = default;
};

/// A part of a publisher's own text, before it has a size or a typeface.
struct ProseBlock {
    /// The children of a list are items, those of a table are rows, and those of a row are
    /// paragraphs.
    enum class Type {
        Paragraph,
        Heading,
        List,
        ListItem,
        Quotation,
        Divider,
        Picture,
        Table,
        Row,
        Code,
        QrCode,
        Puzzle,
        Answer
    };

    Type type = Type::Paragraph;
    /// The words of a paragraph, a heading, a block of code, or a figure's caption.
    std::vector<ProseRun> runs;
    std::vector<ProseBlock> children;
    /// An item's bullet or number.
    std::string marker;
    Align align = Align::Left;
    std::shared_ptr<const Picture> picture;
    SourceLocation place;
    /// A heading's level, from 1.
    int level = 1;
    /// What a QR code holds, or the text of a puzzle's file.
    std::string data;
    /// The name of a puzzle's file.
    std::string file;

    [[nodiscard]] std::string text() const;
};

using Prose = std::vector<ProseBlock>;

/// Where some Markdown comes from.
struct ProseSource {
    /// With no line, the text is the whole file. With one, it is the value of a key on that line.
    SourceLocation place;
    /// Reads the picture of the name that the text gives.
    std::function<std::shared_ptr<const Picture>(const std::string&)> read_picture;
    /// The folder in which the text's puzzle files are, and a function that is told of each.
    std::filesystem::path folder;
    std::function<void(const std::filesystem::path&)> note_input;
};

/// Reads CommonMark with tables. What cannot be set, such as HTML, is refused with its line.
/// Indented text is read as if it were not indented, since writers indent paragraphs, not code.
Prose parse_prose(const std::string& markdown, const ProseSource& source);

/// Returns a paragraph for each line of a text that is not Markdown.
Prose plain_prose(const std::string& text);

}  // namespace gridpress

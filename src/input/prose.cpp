#include "input/prose.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <cmark-gfm-core-extensions.h>
#include <fmt/core.h>
#include <glib.h>

#include "core/owned.hpp"
#include "core/strings.hpp"
#include "input/markdown_tree.hpp"
#include "input/text_file.hpp"

namespace gridpress {
namespace {

using ProseType = ProseBlock::Type;

constexpr int kDeepestMarkdown = 24;
constexpr std::size_t kLargestPuzzleFile = 1U << 20U;
constexpr const char* kBullet = "•";

bool is_html_comment(std::string_view html) {
    return html.starts_with("<!--") && html.find("-->") + 3 == html.size();
}

/// Words in angle brackets, such as `<your name>`, are HTML to the parser but text to a reader.
bool is_meant_as_html(std::string_view tag) {
    const std::string plain = lowered(tag);
    return plain.find_first_of("/=!?") != std::string::npos || plain == "<hr>" || plain == "<p>" ||
           plain == "<li>";
}

bool is_line_break_tag(std::string_view tag) {
    return replaced(replaced(lowered(tag), " ", ""), "/", "") == "<br>";
}

std::string superscript(std::string_view number) {
    const Strings raised = characters_of("⁰¹²³⁴⁵⁶⁷⁸⁹");
    std::string text;
    for (const char digit : number) {
        text += raised.at(digit - '0');
    }
    return text;
}

std::string file_named(const std::string& address) {
    if (address.empty() || address.find("://") != std::string::npos ||
        address.starts_with("data:")) {
        throw Error("this is not a file",
                    "save it beside the text, and write its name, as in `![](photo.jpg)`");
    }
    // Editors write a space in a file's name as %20.
    const Owned<char, g_free> name(g_uri_unescape_string(address.c_str(), nullptr));
    return name ? name.get() : address;
}

std::string qr_text(const std::string& text) {
    constexpr std::size_t kLongest = 300;
    if (text.empty() || text.size() > kLongest) {
        throw Error(fmt::format("a QR code holds from 1 to {} bytes", kLongest),
                    "write it as in `![](qr:https://example.org)`");
    }
    return text;
}

ProseRun with(ProseRun look, bool ProseRun::*feature) {
    look.*feature = true;
    return look;
}

class ProseReader {
public:
    ProseReader(const std::string& text, const ProseSource& source)
        : lines_(split(text, '\n')), source_(source) {}

    Prose blocks_in(cmark_node* parent, int depth) {
        check_depth(depth);
        Prose blocks;
        for (cmark_node* node : children_of(parent)) {
            line_ = std::max(1, cmark_node_get_start_line(node));
            add_block(node, depth, blocks);
        }
        return blocks;
    }

private:
    [[nodiscard]] SourceLocation place() const {
        return source_.place.line > 0 ? source_.place : SourceLocation{source_.place.file, line_};
    }

    [[noreturn]] void refuse(const std::string& cause, const std::string& hint) const {
        const bool is_within_value = source_.place.line > 0 && lines_.size() > 1;
        throw Error(
            is_within_value ? fmt::format("in line {} of this text, {}", line_, cause) : cause,
            hint, place());
    }

    [[noreturn]] void refuse_html(std::string_view html) const {
        refuse(fmt::format("the HTML `{}` cannot be set", excerpt(split(html, '\n').at(0))),
               "write it in Markdown, or put a backslash before `<` to print it as it is");
    }

    void check_depth(int depth) const {
        if (depth > kDeepestMarkdown) {
            refuse("lists, quotations or emphasis are nested too deeply", "use fewer levels");
        }
    }

    void add_block(cmark_node* node, int depth, Prose& blocks) {
        ProseBlock block{.place = place()};
        if (is_node(node, "paragraph")) {
            add_paragraph(node, blocks);
            return;
        }
        if (is_node(node, "html_block")) {
            if (const std::string_view html = trimmed(cmark_node_get_literal(node));
                !is_html_comment(html)) {
                refuse_html(html);
            }
            return;
        }
        if (is_node(node, "heading")) {
            block.type = ProseType::Heading;
            block.level = cmark_node_get_heading_level(node);
            block.runs = runs_without_pictures(node, {}, "a heading");
        } else if (is_node(node, "list")) {
            block.type = ProseType::List;
            block.children = items_in(node, depth);
        } else if (is_node(node, "block_quote")) {
            block.type = ProseType::Quotation;
            block.children = blocks_in(node, depth + 1);
        } else if (is_node(node, "thematic_break")) {
            block.type = ProseType::Divider;
        } else if (is_node(node, "table")) {
            block.type = ProseType::Table;
            block.children = rows_in(node);
        } else if (is_node(node, "code_block")) {
            std::string code = cmark_node_get_literal(node);
            code.erase(code.find_last_not_of('\n') + 1);
            block.type = ProseType::Code;
            block.runs = {{.text = replaced(code, "\t", "    "), .code = true}};
        } else {
            // The parser gathers the footnotes at the end, in the order of their marks.
            if (footnote_count_ == 0) {
                blocks.push_back({.type = ProseType::Divider});
            }
            block.type = ProseType::List;
            block.children = {{.type = ProseType::ListItem,
                               .children = blocks_in(node, depth + 1),
                               .marker = superscript(std::to_string(++footnote_count_))}};
        }
        blocks.push_back(std::move(block));
    }

    Prose items_in(cmark_node* list, int depth) {
        const bool is_numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
        const char* ending = cmark_node_get_list_delim(list) == CMARK_PAREN_DELIM ? ")" : ".";
        Prose items;
        int number = cmark_node_get_list_start(list);
        for (cmark_node* item : children_of(list)) {
            if (is_numbered) {
                number = typed_number(item, number);
            }
            items.push_back({.type = ProseType::ListItem,
                             .children = blocks_in(item, depth + 1),
                             .marker = is_numbered ? std::to_string(number++) + ending : kBullet});
        }
        return items;
    }

    /// Markdown counts on from the first number, whatever follows. But paragraphs that start with
    /// the years 1979 and 1984 must keep them, so only a repeated number is counted on.
    int typed_number(cmark_node* item, int counted_on) {
        const std::string& line = lines_.at(cmark_node_get_start_line(item) - 1);
        const std::size_t start =
            std::min<std::size_t>(cmark_node_get_start_column(item) - 1, line.size());
        const auto typed = parse_whole(line.substr(start, line.find_first_of(".)", start) - start));
        const int first = cmark_node_get_list_start(cmark_node_parent(item));
        return typed && std::cmp_not_equal(*typed, first) ? static_cast<int>(*typed) : counted_on;
    }

    Prose rows_in(cmark_node* table) {
        const std::uint8_t* aligns = cmark_gfm_extensions_get_table_alignments(table);
        const std::size_t columns = cmark_gfm_extensions_get_table_columns(table);
        Prose rows;
        for (cmark_node* row : children_of(table)) {
            const ProseRun look{.bold = rows.empty()};
            if (!rows.empty()) {
                line_ = cmark_node_get_start_line(row);
                check_cell_count(columns);
            }
            Prose& cells = rows.emplace_back(ProseBlock{.type = ProseType::Row}).children;
            for (cmark_node* cell : children_of(row)) {
                const std::uint8_t side = aligns[cells.size()];
                cells.push_back({.runs = runs_without_pictures(cell, look, "a table"),
                                 .align = side == 'c'   ? Align::Centre
                                          : side == 'r' ? Align::Right
                                                        : Align::Left,
                                 .place = place()});
            }
        }
        return rows;
    }

    /// The parser drops the cells that a row has beyond those of the table's head.
    void check_cell_count(std::size_t columns) const {
        std::string row = replaced(lines_.at(line_ - 1), "\\|", "x");
        row.erase(0, row.find_first_not_of(" \t>"));
        row.erase(row.find_last_not_of(" \t\r|") + 1);
        const std::size_t cells = std::ranges::count(row, '|') + (row.starts_with('|') ? 0 : 1);
        if (cells > columns) {
            refuse(fmt::format("this row has {} cells, but the head of its table has {}", cells,
                               columns),
                   "add a column to the head, or write `\\|` for a bar within a cell");
        }
    }

    /// A picture divides its paragraph into the text before it and the text after it.
    void add_paragraph(cmark_node* node, Prose& blocks) {
        Prose parts{{.place = place()}};
        add_inlines(node, {}, 0, parts);
        for (ProseBlock& part : parts) {
            if (!part.runs.empty()) {
                std::string& first = part.runs.front().text;
                first.erase(0, first.find_first_not_of(" \n"));
            }
            if (part.type != ProseType::Paragraph || !trimmed(part.text()).empty()) {
                blocks.push_back(std::move(part));
            }
        }
    }

    std::vector<ProseRun> runs_without_pictures(cmark_node* node, const ProseRun& look,
                                                const std::string& within) {
        Prose parts(1);
        add_inlines(node, look, 0, parts);
        if (parts.size() > 1) {
            refuse("a picture, a QR code or a puzzle cannot be set in " + within,
                   "give it a paragraph of its own");
        }
        return std::move(parts.front().runs);
    }

    static void add_text(std::string_view text, const ProseRun& look, Prose& parts) {
        if (text.empty()) {
            return;
        }
        const auto features = [](const ProseRun& run) {
            return std::tie(run.bold, run.italic, run.code, run.struck);
        };
        std::vector<ProseRun>& runs = parts.back().runs;
        if (runs.empty() || features(runs.back()) != features(look)) {
            runs.push_back(look);
        }
        runs.back().text += text;
    }

    void add_inlines(cmark_node* parent, const ProseRun& look, int depth, Prose& parts) {
        check_depth(depth);
        for (cmark_node* node : children_of(parent)) {
            if (is_node(node, "text")) {
                check_for_broken_figure(cmark_node_get_literal(node));
                add_starred_text(cmark_node_get_literal(node), look, parts);
            } else if (is_node(node, "code")) {
                add_text(cmark_node_get_literal(node), with(look, &ProseRun::code), parts);
            } else if (is_node(node, "softbreak") || is_node(node, "linebreak")) {
                const std::vector<ProseRun>& runs = parts.back().runs;
                if (is_node(node, "linebreak") || runs.empty() ||
                    !runs.back().text.ends_with('\n')) {
                    add_text(is_node(node, "softbreak") ? " " : "\n", look, parts);
                }
                ++line_;
            } else if (is_node(node, "strong")) {
                add_inlines(node, with(look, &ProseRun::bold), depth + 1, parts);
            } else if (is_node(node, "emph")) {
                add_inlines(node, with(look, &ProseRun::italic), depth + 1, parts);
            } else if (is_node(node, "link")) {
                add_link(node, look, depth, parts);
            } else if (is_node(node, "image")) {
                add_figure(node, parts);
            } else if (is_node(node, "html_inline")) {
                add_html(cmark_node_get_literal(node), look, parts);
            } else if (is_node(node, "strikethrough")) {
                add_inlines(node, with(look, &ProseRun::struck), depth + 1, parts);
            } else {
                add_text(superscript(cmark_node_get_literal(node)), look, parts);
            }
        }
    }

    /// CommonMark takes the stars of `**Note:**text` for text, which no writer means.
    void add_starred_text(std::string_view text, const ProseRun& look, Prose& parts) const {
        for (std::size_t opening = text.find('*'); opening != std::string_view::npos;
             opening = text.find('*')) {
            const std::size_t first = std::min(text.find_first_not_of('*', opening), text.size());
            const std::string_view stars = text.substr(opening, first - opening);
            const std::size_t closing = text.find(stars, first);
            const bool is_emphasis =
                closing != std::string_view::npos && text[first] != ' ' &&
                text[closing - 1] != ' ' &&
                is_typed_on_this_line(text.substr(opening, closing + stars.size() - opening));
            add_text(text.substr(0, is_emphasis ? opening : first), look, parts);
            if (is_emphasis) {
                add_text(text.substr(first, closing - first),
                         with(look, stars.size() > 1 ? &ProseRun::bold : &ProseRun::italic), parts);
            }
            text.remove_prefix(is_emphasis ? closing + stars.size() : first);
        }
        add_text(text, look, parts);
    }

    /// With a space in its address, a picture is only text to CommonMark.
    void check_for_broken_figure(std::string_view text) const {
        const std::size_t start = text.find("![");
        const std::size_t address = text.find("](", start);
        if (address != std::string_view::npos &&
            is_typed_on_this_line(text.substr(start, address + 2 - start)) &&
            !is_typed_on_this_line("\\![")) {
            refuse(fmt::format("`{}` would be printed as it is typed", excerpt(text.substr(start))),
                   "put a name with spaces in angle brackets and a caption in straight quotes: "
                   "`![](<my photo.jpg> \"A caption\")`");
        }
    }

    /// Signs that the writer escaped have backslashes among them in the line.
    [[nodiscard]] bool is_typed_on_this_line(std::string_view text) const {
        return line_ <= std::ssize(lines_) && lines_[line_ - 1].find(text) != std::string::npos;
    }

    void add_html(std::string_view html, const ProseRun& look, Prose& parts) {
        if (is_html_comment(html)) {
            line_ += static_cast<int>(std::ranges::count(html, '\n'));
            return;
        }
        if (is_line_break_tag(html)) {
            add_text("\n", look, parts);
            return;
        }
        if (is_meant_as_html(html)) {
            refuse_html(html);
        }
        add_text(replaced(html, "\n", " "), look, parts);
    }

    /// Paper cannot be clicked, so the address follows the words unless they already give it.
    void add_link(cmark_node* link, const ProseRun& look, int depth, Prose& parts) {
        const std::size_t before = parts.back().runs.empty() ? 0 : parts.back().runs.size() - 1;
        const std::size_t part_count = parts.size();
        add_inlines(link, look, depth + 1, parts);
        std::string words;
        for (std::size_t i = before; part_count == parts.size() && i < parts.back().runs.size();
             ++i) {
            words += parts.back().runs[i].text;
        }
        const std::string address = replaced(cmark_node_get_url(link), "mailto:", "");
        std::string bare = replaced(replaced(address, "https://", ""), "http://", "");
        bare.erase(bare.find_last_not_of('/') + 1);
        words.erase(words.find_last_not_of('/') + 1);
        if (!words.ends_with(bare)) {
            add_text(" (" + address + ")", look, parts);
        }
    }

    /// Markdown's picture also places a QR code, a puzzle or its answer, by the start of its
    /// address.
    void add_figure(cmark_node* node, Prose& parts) {
        const std::string address = cmark_node_get_url(node);
        const std::string scheme = lowered(address.substr(0, address.find(':') + 1));
        const std::string rest = address.substr(scheme.size());
        ProseBlock figure{.type = ProseType::Picture, .place = place()};
        try {
            if (scheme == "qr:") {
                figure.type = ProseType::QrCode;
                figure.data = qr_text(rest);
            } else if (scheme == "puzzle:" || scheme == "answer:") {
                figure.type = scheme == "puzzle:" ? ProseType::Puzzle : ProseType::Answer;
                figure.file = (source_.folder / file_named(rest)).string();
                figure.data = TextFile(figure.file, Legacy::Windows1252).rest(kLargestPuzzleFile);
                source_.note_input(figure.file);
            } else {
                figure.picture = source_.read_picture(file_named(address));
            }
        } catch (const Error& error) {
            refuse(fmt::format("`{}`: {}", excerpt(address), error.what()), error.hint());
        }
        if (const std::string caption = cmark_node_get_title(node); !caption.empty()) {
            figure.runs.push_back({.text = caption, .italic = true});
        }
        parts.push_back(std::move(figure));
        parts.push_back({.place = place()});
    }

    Strings lines_;
    const ProseSource& source_;
    /// The line of the text that is being read, from 1.
    int line_ = 1;
    int footnote_count_ = 0;
};

}  // namespace

std::string ProseBlock::text() const {
    std::string whole;
    for (const ProseRun& run : runs) {
        whole += run.text;
    }
    return whole;
}

Prose parse_prose(const std::string& markdown, const ProseSource& source) {
    const std::string text = as_its_writer_means(markdown);
    const MarkdownTree tree = markdown_tree(text);
    return ProseReader(text, source).blocks_in(tree.get(), 0);
}

Prose plain_prose(const std::string& text) {
    Prose blocks;
    for (const std::string& line : split(text, '\n')) {
        if (!trimmed(line).empty()) {
            blocks.push_back({.runs = {{line}}});
        }
    }
    return blocks;
}

}  // namespace gridpress

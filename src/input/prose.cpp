#include "input/prose.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/core.h>
#include <glib.h>

#include "core/owned.hpp"
#include "core/strings.hpp"

namespace gridpress {
namespace {

using MarkdownTree = Owned<cmark_node, cmark_node_free>;
using ProseType = ProseBlock::Type;

constexpr int kDeepestMarkdown = 24;
constexpr const char* kBullet = "•";

MarkdownTree markdown_tree(const std::string& text) {
    static std::once_flag registered;
    std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
    // Footnotes and struck text are parsed so that they can be refused rather than printed raw.
    const Owned<cmark_parser, cmark_parser_free> parser(
        cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE));
    for (const char* extension : {"table", "strikethrough"}) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
    }
    cmark_parser_feed(parser.get(), text.data(), text.size());
    return MarkdownTree(cmark_parser_finish(parser.get()));
}

std::vector<cmark_node*> children_of(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
         child = cmark_node_next(child)) {
        children.push_back(child);
    }
    return children;
}

/// The name covers the nodes of extensions too, which have no fixed number.
bool is_node(cmark_node* node, std::string_view type) {
    return cmark_node_get_type_string(node) == type;
}

bool is_indented_code(cmark_node* node) {
    int length = 0;
    int offset = 0;
    char fence = 0;
    return is_node(node, "code_block") &&
           cmark_node_get_fenced(node, &length, &offset, &fence) == 0;
}

/// Removes the indent of the lines that CommonMark takes for code. The lines keep their numbers.
std::string without_code_indents(const std::string& text) {
    Strings lines = split(text, '\n');
    const MarkdownTree tree = markdown_tree(text);
    const Owned<cmark_iter, cmark_iter_free> nodes(cmark_iter_new(tree.get()));
    while (cmark_iter_next(nodes.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(nodes.get());
        const int last = std::min<int>(cmark_node_get_end_line(node), std::ssize(lines));
        for (int line = cmark_node_get_start_line(node); is_indented_code(node) && line <= last;
             ++line) {
            lines[line - 1].erase(0, lines[line - 1].find_first_not_of(" \t"));
        }
    }
    return joined(lines, "\n");
}

/// CommonMark takes a line such as `[Ada]: Thanks!` for the address of a link, and prints nothing.
/// Unless something else in the text has that label, a backslash is put before it to keep it.
/// The label `[//]` is the customary way to write a comment, and stays hidden.
std::string with_unused_labels_escaped(const std::string& text) {
    std::map<std::string, int> uses;
    for (const std::string& part : split(lowered(text), '[')) {
        ++uses[part.substr(0, part.find(']'))];
    }
    Strings lines = split(text, '\n');
    for (std::string& line : lines) {
        const std::size_t start = line.find_first_not_of(" \t");
        const std::size_t end = line.find(']');
        if (end != std::string::npos && line[start] == '[' && line[end + 1] == ':' &&
            uses[lowered(line.substr(start + 1, end - start - 1))] == 1 &&
            !line.starts_with("[//]")) {
            line.insert(start, "\\");
        }
    }
    return joined(lines, "\n");
}

bool is_html_comment(std::string_view html) {
    return html.starts_with("<!--") && html.find("-->") + 3 == html.size();
}

/// Words in angle brackets, such as `<your name>`, are HTML to the parser but text to a reader.
bool is_meant_as_html(std::string_view tag) {
    const std::string plain = lowered(tag);
    return plain.find_first_of("/=!?") != std::string::npos || plain == "<br>" || plain == "<hr>" ||
           plain == "<p>" || plain == "<li>";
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
        } else {
            refuse("a block of code cannot be set",
                   "remove the fence of backticks or tildes, or the extra indent");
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
            if (part.picture || !trimmed(part.text()).empty()) {
                blocks.push_back(std::move(part));
            }
        }
    }

    std::vector<ProseRun> runs_without_pictures(cmark_node* node, const ProseRun& look,
                                                const std::string& within) {
        Prose parts(1);
        add_inlines(node, look, 0, parts);
        if (parts.size() > 1) {
            refuse("a picture cannot be set in " + within, "give it a paragraph of its own");
        }
        return std::move(parts.front().runs);
    }

    static void add_text(std::string_view text, const ProseRun& look, Prose& parts) {
        std::vector<ProseRun>& runs = parts.back().runs;
        if (runs.empty() || runs.back().bold != look.bold || runs.back().italic != look.italic) {
            runs.push_back(look);
        }
        runs.back().text += text;
    }

    void add_inlines(cmark_node* parent, const ProseRun& look, int depth, Prose& parts) {
        check_depth(depth);
        for (cmark_node* node : children_of(parent)) {
            if (is_node(node, "text")) {
                check_stars(cmark_node_get_literal(node));
                add_text(cmark_node_get_literal(node), look, parts);
            } else if (is_node(node, "code")) {
                add_text(cmark_node_get_literal(node), look, parts);
            } else if (is_node(node, "softbreak") || is_node(node, "linebreak")) {
                add_text(is_node(node, "softbreak") ? " " : "\n", look, parts);
                ++line_;
            } else if (is_node(node, "strong")) {
                add_inlines(node, {"", true, look.italic}, depth + 1, parts);
            } else if (is_node(node, "emph")) {
                add_inlines(node, {"", look.bold, true}, depth + 1, parts);
            } else if (is_node(node, "link")) {
                add_link(node, look, depth, parts);
            } else if (is_node(node, "image")) {
                add_picture(node, parts);
            } else if (is_node(node, "html_inline")) {
                add_html(cmark_node_get_literal(node), look, parts);
            } else if (is_node(node, "strikethrough")) {
                refuse("struck-out text cannot be set",
                       "remove the tildes, or write `\\~` for each");
            } else {
                refuse("a footnote cannot be set", "put its words in brackets in the text");
            }
        }
    }

    /// CommonMark takes the stars of `**Note:**text` for text, which no writer means.
    void check_stars(std::string_view text) const {
        const std::size_t opening = text.find("**");
        const std::size_t first = text.find_first_not_of('*', opening);
        const std::size_t closing = text.find("**", first);
        if (closing == std::string_view::npos || text[first] == ' ' || text[closing - 1] == ' ') {
            return;
        }
        const std::string_view typed = text.substr(opening, closing + 2 - opening);
        if (line_ <= std::ssize(lines_) && lines_[line_ - 1].find(typed) != std::string::npos) {
            refuse(
                fmt::format("the stars of `{}` would be printed, not make it bold", excerpt(typed)),
                "move the punctuation outside the stars, or write `\\*` to print a star");
        }
    }

    void add_html(std::string_view html, const ProseRun& look, Prose& parts) {
        if (is_html_comment(html)) {
            line_ += static_cast<int>(std::ranges::count(html, '\n'));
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

    void add_picture(cmark_node* node, Prose& parts) {
        const std::string address = cmark_node_get_url(node);
        if (address.empty() || address.find("://") != std::string::npos ||
            address.starts_with("data:")) {
            refuse(fmt::format("the picture `{}` is not a file", excerpt(address)),
                   "save it beside the text, and write its name: `![](photo.jpg)`");
        }
        // Editors write a space in a file's name as %20.
        const Owned<char, g_free> name(g_uri_unescape_string(address.c_str(), nullptr));
        ProseBlock picture{.type = ProseType::Picture, .place = place()};
        try {
            picture.picture = source_.read_picture(name ? name.get() : address);
        } catch (const Error& error) {
            refuse(fmt::format("`{}`: {}", address, error.what()), error.hint());
        }
        if (const std::string caption = cmark_node_get_title(node); !caption.empty()) {
            picture.runs.push_back({.text = caption, .italic = true});
        }
        parts.push_back(std::move(picture));
        parts.push_back({.place = place()});
    }

    Strings lines_;
    const ProseSource& source_;
    /// The line of the text that is being read, from 1.
    int line_ = 1;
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
    // The parser counts a lone carriage return as the end of a line, so we must too.
    const std::string lines = replaced(replaced(markdown, "\r\n", "\n"), "\r", "\n");
    const std::string text = without_code_indents(with_unused_labels_escaped(lines));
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

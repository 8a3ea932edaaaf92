#include "publish/teaching/explanation_pdf.hpp"

#include "config/looks.hpp"
#include "layout/pagination.hpp"
#include "publish/book/typography.hpp"
#include "publish/files.hpp"
#include "publish/grid_block.hpp"
#include "publish/proof/preflight.hpp"
#include "publish/sentences.hpp"
#include "publish/teaching/walkthrough.hpp"

namespace gridpress {
namespace {

/// Returns the rules, and the puzzle with any digits that the reader has written in a lighter face.
content::Blocks opening_of(const StyledPuzzle& styled, const Grid& position, Edition& edition,
                           Size body, Length text) {
    DrawContext& context = edition.context();
    const Wording& wording = edition.wording();
    const std::string rules = in_turn(
        {rules_for(styled.puzzle, "short", wording, styled.symbols), wording.say("teach.names")});
    content::Blocks blocks{content::paragraph(rules, context.style(Face::Text, text)).below(text)};
    StyledPuzzle begun = styled;
    begun.puzzle.givens = position;
    // Otherwise the reader's digits would be shaded as a part of the pattern.
    begun.puzzle.shades_givens &= position == styled.puzzle.givens;
    Panel panel = Edition::panel(begun, Role::Puzzle, {}, text);
    for (DigitMark& mark : panel.figure.digits) {
        mark.given = styled.puzzle.givens[mark.cell] != 0;
    }
    const Length cell =
        std::min(mm(9), panel_cell_to_fit(context, panel, {body.width, body.height * 0.6}));
    if (cell >= least_cell(context, panel.figure, panel.symbols)) {
        const ManifestGrid entry{.role = Role::Example, .unsolved = true};
        blocks.push_back(grid_block(edition, panel, begun.puzzle, entry, cell).below(text * 2));
    }
    return blocks;
}

/// Writes the pages as a PDF, and reads that back as a build's files are read.
std::string proofread_pdf(std::vector<Page> pages, Edition& edition) {
    edition.add_output(
        {"steps", Part::Sheets, edition.document(std::move(pages)), {FileFormat::Pdf}});
    FilesInMemory files;
    Reporter quiet;
    files.write(kManifestFile, manifest_text(write_edition(edition, files, "", 1, quiet)));
    require_passed(preflight_new_files(files, "", {}, 1, quiet),
                   "nothing was written; choose a larger `--page`, or leave -o out");
    return std::string(files.read("steps.pdf").value().bytes);
}

}  // namespace

std::string explanation_pdf(const std::vector<Explanation>& explanations, const Wording& wording,
                            Size page) {
    Job job;
    job.title = wording.say("teach.walkthroughs");
    job.wording = wording;
    job.printer = load_printer("office");
    job.printer.check_page_size(page, "");
    job.theme = load_theme("modern").in_black();
    Edition edition(job, build_moment());
    DrawContext& context = edition.context();
    const TypeScale scale(context, page);
    const Length text = scale.text * 0.88;
    const PageStyle style(page, job.printer, job.printer.inside_margin(1),
                          context.style(Face::Label, scale.small), context.weight(pt(0.4)));
    const Size body = style.body_size();
    const DiagramSetter setter(edition, body, text, Reader::Adult);

    std::vector<content::Division> divisions;
    divisions.reserve(explanations.size());
    for (const auto& [puzzle, position, path] : explanations) {
        const StyledPuzzle styled = styled_as(puzzle, Section());
        Strings names{kind_title(puzzle, wording), wording.level(puzzle.level)};
        if (explanations.size() > 1) {
            const std::string number = std::to_string(divisions.size() + 1);
            names.insert(names.begin(), wording.say("book.puzzle", {{"first", number}}));
        }
        const std::string title = joined(names, " · ");
        content::Blocks blocks{subheading(context, title, scale, text)};
        content::append(blocks, opening_of(styled, position, edition, body, text));
        content::append(blocks,
                        walkthrough_of(styled, position, path, title, OtherSteps::Listed, setter));
        divisions.push_back({.body = content::Column{std::move(blocks)},
                             .left_head = title,
                             .right_head = title,
                             .has_page_numbers = true,
                             .bookmark = title});
    }
    const Pagination pagination(context.type(), style, divisions);
    std::vector<Page> pages;
    pages.reserve(pagination.page_count());
    for (int number = 1; number <= pagination.page_count(); ++number) {
        pages.push_back(on_sheet(pagination.draw_page(number), job.printer, number));
        pages.back().bookmark = pagination.bookmark(number);
    }
    return proofread_pdf(std::move(pages), edition);
}

}  // namespace gridpress

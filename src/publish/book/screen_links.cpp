#include "publish/book/screen_links.hpp"

#include "publish/book/book_grid.hpp"

namespace gridpress {
namespace {

class HintLinksArt : public content::GridArt {
public:
    HintLinksArt(PuzzlePart from, int number, Length type_size, DrawContext& context,
                 const Job& job)
        : from_(from), number_(number), type_size_(type_size), context_(context), job_(job) {}

    [[nodiscard]] Size size() const override { return draw({}).size; }
    [[nodiscard]] Frame draw(const content::PageNumbers& pages) const override {
        return draw_page_links(context_, screen_links(from_, number_, job_, pages), type_size_);
    }

private:
    PuzzlePart from_;
    int number_;
    Length type_size_;
    DrawContext& context_;
    const Job& job_;
};

}  // namespace

std::string hint_anchor(int number) {
    return "hint " + std::to_string(number);
}

std::string step_anchor(int number) {
    return "step " + std::to_string(number);
}

std::vector<PageLink> screen_links(PuzzlePart from, int number, const Job& job,
                                   const content::PageNumbers& pages) {
    if (!job.printer.is_screen) {
        return {};
    }
    std::vector<PageLink> links;
    // A user's older wording file has only the second phrase.
    const auto add = [&](const std::string& key, const std::string& older_key,
                         const std::string& anchor) {
        const auto page = pages.find(anchor);
        links.push_back({job.wording.has(key)
                             ? job.wording.say(key)
                             : std::string(trimmed(job.wording.say(older_key, {{"first", ""}}))),
                         page == pages.end() ? 0 : page->second});
    };
    const BookParts& parts = std::get<BookSpec>(job.spec).parts;
    if (from != PuzzlePart::Puzzle) {
        add("link.puzzle", "book.puzzle", grid_anchor(Role::Puzzle, number));
    }
    if (from == PuzzlePart::Nudge) {
        add("link.step", "hint.steps", step_anchor(number));
    } else if (from != PuzzlePart::Hint && parts.hints) {
        add("link.hint", "book.hints", hint_anchor(number));
    }
    if (from != PuzzlePart::Answer && parts.answers) {
        add("link.answer", "book.answers", grid_anchor(Role::Answer, number));
    }
    return links;
}

content::Block hint_links(PuzzlePart from, int number, Length type_size, DrawContext& context,
                          const Job& job) {
    return content::Grid{std::make_shared<HintLinksArt>(from, number, type_size, context, job)};
}

}  // namespace gridpress

#include "pipeline/stages.hpp"

#include <atomic>
#include <future>

#include "core/cancellation.hpp"
#include "kinds/dealing.hpp"
#include "output/printed.hpp"
#include "pipeline/build.hpp"
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

/// Keeps what it hears, and can ask for a stop half way through one stage.
class Listener : public Reporter {
public:
    explicit Listener(std::string stage_to_stop = {}) : stage_to_stop_(std::move(stage_to_stop)) {}

    void progress(const std::string& stage, std::size_t done, std::size_t total) override {
        steps_after_stop += stop.stop_requested() ? 1 : 0;
        dealt += stage == "dealing" ? 1 : 0;
        if (stage == stage_to_stop_ && done * 2 >= total) {
            stop.request_stop();
        }
    }
    void report(const Diagnostic& diagnostic) override { diagnostics.push_back(diagnostic); }
    [[nodiscard]] std::stop_token stop_token() const override { return stop.get_token(); }

    std::stop_source stop;
    std::atomic<int> dealt = 0;
    std::atomic<int> steps_after_stop = 0;
    std::vector<Diagnostic> diagnostics;

private:
    std::string stage_to_stop_;
};

std::string titled(const std::string& title, const std::string& more = "") {
    return "product: book\nseed: 1\ntitle: " + title + "\nsections: [{level: easy, count: 12}]\n" +
           more;
}

Job job_in(const Folder& folder, const std::string& text, Reporter& reporter) {
    TextFile file(folder / "out.yaml", text, Legacy::Refuse);
    return load(file, {}, reporter);
}

/// A whole build that touches no disk.
struct InMemory {
    InMemory(const Folder& folder, const std::string& text) : job(job_in(folder, text, listener)) {
        Catalogue catalogue(job.catalogue, Catalogue::InMemoryCopy());
        Destinations destinations = destinations_of(job);
        generated = generate(job, destinations, catalogue, {}, {}, listener);
        compose(job, generated, destinations, {}, listener);
        checked = check_files(export_files(generated, destinations, files, {}, listener), files, {},
                              listener);
    }

    [[nodiscard]] std::string bytes_of(const std::string& name) const {
        return std::string(files.read(name).value_or(FileBytes()).bytes);
    }

    Listener listener;
    Job job;
    Generated generated;
    FilesInMemory files;
    Preflight checked;
};

std::string text_on(const Page& page, const Job& job) {
    std::string text;
    read_printed_bytes(encode_pdf({.pages = {page}}, job.printer, build_moment()),
                       [&](const PrintedFile&, const PrintedPage& printed) {
                           for (const PrintedGlyph& glyph : printed.glyphs) {
                               text += glyph.text;
                           }
                       });
    return text;
}

}  // namespace

TEST_CASE("a book is built in memory, with the puzzles that a build on disk then gives") {
    Folder folder;
    folder.build(titled("First"), "first");
    const auto before = contents_of(folder / "");
    const InMemory book(folder, titled("Tides"));
    CHECK(book.checked.faults.empty());
    CHECK(book.checked.grids > 24);
    CHECK(contents_of(folder / "") == before);
    folder.build(titled("Tides"));
    CHECK(book.bytes_of("puzzles.jsonl") == folder.read("out/puzzles.jsonl"));
}

TEST_CASE("one page is drawn again after a change of title, without dealing") {
    const Folder folder;
    const InMemory book(folder, titled("Tides"));
    CHECK(book.listener.dealt == 12);
    Listener listener;
    const Job retitled = job_in(folder, titled("Harbours"), listener);
    CHECK_HAS(text_on(draw_page(retitled, book.generated, 1, listener), retitled), "Harbours");
    CHECK(listener.dealt == 0);
    CHECK_HAS(refusal([&] { draw_page(retitled, book.generated, 999, listener); }), "no page 999");
    const Job reseeded = job_in(folder, replaced(titled("Tides"), "seed: 1", "seed: 2"), listener);
    CHECK_HAS(refusal([&] { draw_page(reseeded, book.generated, 1, listener); }), "other puzzles");
}

TEST_CASE("a build that is cancelled half way stops at once, and leaves nothing") {
    const std::string stage =
        GENERATE("dealing", "web pages", "writing", "verifying", "proofreading");
    Folder folder;
    folder.build(titled("First"), "first");
    const auto before = contents_of(folder / "");
    Listener listener(stage);
    TextFile file(folder / "out.yaml", titled("Tides", "formats: [svg, html]"), Legacy::Refuse);
    CHECK_THROWS_AS(build(file, {.folder = folder / "out", .jobs = 2}, listener), Cancelled);
    // The other thread may finish the step that it had begun.
    CHECK(listener.steps_after_stop <= 2);
    CHECK(contents_of(folder / "") == before);
}

TEST_CASE("the dealing of one long puzzle can be cancelled") {
    std::stop_source stop;
    stop.request_stop();
    const CancellationScope cancellation(stop.get_token());
    CHECK_THROWS_AS(deal(shipped_levels().find("classic", 16, "hard"), shipped_levels(), 1, 0),
                    Cancelled);
}

TEST_CASE("diagnostics and errors name their file, line and key") {
    Folder folder;
    folder.put("own.jsonl", run({"generate", "--seed", "1"}).out);
    const std::string job = "product: book\nsections:\n- {count: 1}\n- {file: own.jsonl}\n";
    folder.build(job, "first");
    const InMemory book(folder, job);
    const Diagnostic& repeat = book.listener.diagnostics.back();
    CHECK(repeat.severity == Diagnostic::Severity::Warning);
    CHECK(repeat.place.text() == folder / "own.jsonl:1");
    try {
        const InMemory refused(folder, replaced(job, "count: 1", "count: many"));
        FAIL("the job was accepted");
    } catch (const Error& error) {
        CHECK(error.place().line == 3);
        CHECK(error.place().key == "sections.0.count");
    }
}

TEST_CASE("builds with different fonts can run side by side") {
    const Folder folder;
    const auto page = [&](const std::string& theme) {
        return InMemory(folder, titled("Tides", "formats: [png]\ndpi: 40\ntheme: " + theme))
            .bytes_of("pages/page-003.png");
    };
    auto classic = std::async(std::launch::async, page, "classic");
    auto modern = std::async(std::launch::async, page, "modern");
    const Strings together{classic.get(), modern.get()};
    CHECK(together[0] != together[1]);
    CHECK((together == Strings{page("classic"), page("modern")}));
}

}  // namespace gridpress::test

#pragma once

#include "art/panel.hpp"
#include "config/job.hpp"
#include "formats/manifest.hpp"
#include "output/encode.hpp"
#include "output/printer_checks.hpp"

namespace gridpress {

struct TeachingMaterial;

/// A puzzle as a section shows it.
struct StyledPuzzle {
    Puzzle puzzle;
    Symbols symbols;
    bool pencil_marks = false;
    std::string byline;
    /// These two are a daily's.
    std::string title;
    Prize prize;

    [[nodiscard]] Appearance appearance() const {
        return {symbols.names, symbols.drawn, pencil_marks, byline, title, prize};
    }
};

/// Throws if the section's symbols do not suit the puzzle.
StyledPuzzle styled_as(const Puzzle& puzzle, const Section& section);
/// Throws if a picture that the appearance names can no longer be read.
StyledPuzzle styled_as(const Puzzle& puzzle, const Appearance& appearance, const Job& job);

/// A puzzle's page in the web edition.
struct WebPage {
    std::string page;
    std::string heading;
    /// Empty unless it is a daily's.
    std::string date;
    StyledPuzzle styled;
};

/// Pages that are written under one name, in each of some formats.
struct Output {
    std::string stem;
    Part part = Part::Sheets;
    Document document;
    std::set<FileFormat> formats;
    /// Where the formats that hold one page each go, with a number after it. Empty for one page.
    std::string page_stem;
    /// It only gathers grids that are in other outputs too.
    bool is_copy = false;
    /// Empty unless it is a daily's panel.
    std::string date;
};

/// A file that has no pages.
struct TextOutput {
    std::string text;
    /// Empty unless it is the web page of a daily's puzzle.
    std::string date;
};

/// A grid that has been drawn.
struct ManifestEntry {
    ManifestGrid entry;
    std::string kind;
    int size = 0;
};

/// All that one build is making, from drawing to the list of files.
class Edition {
public:
    Edition(const Job& job, Moment moment);

    [[nodiscard]] const Job& job() const { return job_; }
    [[nodiscard]] const Wording& wording() const { return job_.wording; }
    [[nodiscard]] Moment moment() const { return moment_; }
    DrawContext& context() { return context_; }
    /// The lessons' examples and the hints that have been worked out, which every layout shares.
    TeachingMaterial& teaching();

    /// A panel for measuring. It must be `listed` before it is drawn on a page.
    [[nodiscard]] static Panel panel(const StyledPuzzle& styled, Role role, Captions captions,
                                     Length type_size);
    /// Notes a panel for the manifest. `entry` brings the role and whatever else the product knows.
    [[nodiscard]] Panel listed(Panel panel, const Puzzle& puzzle, ManifestGrid entry);
    /// A puzzle of the same kind and size, of the easiest level, for the how-to pages.
    [[nodiscard]] StyledPuzzle example_for(const StyledPuzzle& styled) const;
    [[nodiscard]] Captions level_captions(const Puzzle& puzzle) const;
    /// With the job's title, author and language.
    [[nodiscard]] Document document(std::vector<Page> pages) const;

    /// The web page of a book's or a sheet's puzzle, by its label, and of a daily's.
    [[nodiscard]] WebPage labelled(const std::string& label, StyledPuzzle styled) const;
    [[nodiscard]] WebPage dated(Date date, const std::string& number, StyledPuzzle styled) const;
    /// Empty unless the job prints QR codes.
    [[nodiscard]] std::string qr_url(const WebPage& web_page) const;
    /// Does nothing unless the job has a web edition.
    void add_web_page(WebPage web_page);
    [[nodiscard]] const std::vector<WebPage>& web_pages() const { return web_pages_; }

    /// In the order of puzzles.jsonl. Examples follow by themselves.
    void add_puzzle(const Puzzle& puzzle);
    void add_output(Output output) { outputs_.push_back(std::move(output)); }
    void discard_outputs() { outputs_.clear(); }
    void add_text_file(const std::string& name, std::string text, std::string date = {}) {
        text_files_[name] = {std::move(text), std::move(date)};
    }

    [[nodiscard]] const std::vector<Output>& outputs() const { return outputs_; }
    [[nodiscard]] const std::map<std::string, TextOutput>& text_files() const {
        return text_files_;
    }
    [[nodiscard]] const ManifestEntry& entry(std::size_t tag) const { return entries_.at(tag); }
    /// Of the puzzles in `records`, without the examples.
    [[nodiscard]] const std::set<std::string>& puzzle_ids() const { return ids_; }
    [[nodiscard]] std::string records() const;

private:
    const Job& job_;
    Moment moment_;
    DrawContext context_;
    std::vector<ManifestEntry> entries_;
    std::set<std::string> ids_;
    std::string records_;
    std::map<std::string, std::string> examples_;
    std::vector<Output> outputs_;
    std::vector<WebPage> web_pages_;
    std::map<std::string, TextOutput> text_files_;
    std::shared_ptr<TeachingMaterial> teaching_;
};

}  // namespace gridpress

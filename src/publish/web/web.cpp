#include "publish/web/web.hpp"

#include <algorithm>

#include "core/cancellation.hpp"
#include "formats/web_data.hpp"
#include "output/checksum.hpp"
#include "publish/web/web_page.hpp"

namespace gridpress {
namespace {

/// Without `until`, later dates have pages, but search engines are not to hear of them yet.
std::string sitemap(const WebSpec& spec, const std::vector<WebPage>& all) {
    const std::string last_date =
        date_text(spec.until.value_or(std::chrono::floor<std::chrono::days>(build_moment())));
    const auto line = [&](const std::string& page) {
        return "<url><loc>" + markup_escaped(spec.url + page) + "</loc></url>\n";
    };
    std::string text =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset "
        "xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n" +
        line("archive.html");
    for (const WebPage& web_page : all) {
        if (web_page.date <= last_date) {
            text += line(web_page.page);
        }
    }
    return text + "</urlset>\n";
}

bool shows_levels(const Job& job) {
    const auto* worksheet = std::get_if<WorksheetSpec>(&job.spec);
    return worksheet == nullptr || worksheet->show_level;
}

/// All pages share one script and one style, and work only with those that they were made for.
bool has_same_player(const Manifest& before, const WebPageWriter& pages) {
    const auto has = [&](std::string_view name, const std::string& text) {
        const auto file = std::ranges::find(before.files, name, &ManifestFile::name);
        return file != before.files.end() && file->sha256 == sha256_of(text);
    };
    return has("web/player.js", pages.script()) && has("web/player.css", pages.style());
}

WebEntry entry_for(const WebPage& web_page, const Job& job) {
    const Puzzle& puzzle = web_page.styled.puzzle;
    WebEntry entry{.id = puzzle_id(puzzle), .page = web_page.page, .date = web_page.date};
    if (shows_levels(job)) {
        entry.level = puzzle.level;
        entry.level_name = job.wording.level(puzzle.level);
        entry.marks = level_marks(puzzle);
    }
    return entry;
}

}  // namespace

void make_web(Destination& destination, Reporter& reporter) {
    Edition& edition = *destination.edition;
    const Job& job = edition.job();
    const WebSpec& spec = job.web.value();
    const std::string last_date = spec.until ? date_text(*spec.until) : "9999";
    std::vector<WebPage> all = destination.already_online;
    all.insert(all.end(), edition.web_pages().begin(), edition.web_pages().end());

    WebPageWriter pages(edition.context(), job.wording, job.title,
                        {spec.shows_mistakes, shows_levels(job)});
    const std::size_t kept =
        has_same_player(destination.before, pages) ? destination.already_online.size() : 0;
    for (std::size_t i = kept; i < all.size(); ++i) {
        if (all[i].date <= last_date) {
            edition.add_text_file("web/" + all[i].page, pages.puzzle(all[i], false), all[i].date);
        }
        throw_if_cancelled();
        reporter.progress("web pages", i + 1, all.size());
    }
    std::erase_if(all, [&](const WebPage& web_page) { return web_page.date > last_date; });
    std::stable_sort(all.begin(), all.end(), [](const WebPage& one, const WebPage& other) {
        return one.date < other.date;
    });
    std::vector<WebEntry> entries;
    entries.reserve(all.size());
    for (const WebPage& web_page : all) {
        entries.push_back(entry_for(web_page, job));
    }
    // An archive of dates starts with the newest.
    std::stable_sort(all.begin(), all.end(), [](const WebPage& one, const WebPage& other) {
        return one.date > other.date;
    });
    edition.add_text_file("web/index.html", pages.archive(all, true));
    edition.add_text_file("web/archive.html", pages.archive(all, false));
    edition.add_text_file("web/edition.js",
                          "globalThis.gridpressEdition = " + web_edition_json(entries) + ";\n");
    edition.add_text_file("web/player.js", pages.script());
    edition.add_text_file("web/player.css", pages.style());
    if (!spec.url.empty()) {
        edition.add_text_file("web/sitemap.xml", sitemap(spec, all));
    }
}

}  // namespace gridpress

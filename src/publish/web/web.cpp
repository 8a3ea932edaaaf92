#include "publish/web/web.hpp"

#include <algorithm>

#include "core/cancellation.hpp"
#include "formats/web_data.hpp"
#include "publish/web/web_page.hpp"

namespace gridpress {
namespace {

std::string sitemap(const std::string& url, const std::vector<WebPage>& all) {
    const auto line = [&](const std::string& page) {
        return "<url><loc>" + markup_escaped(url + page) + "</loc></url>\n";
    };
    std::string text =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset "
        "xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n" +
        line("archive.html");
    for (const WebPage& web_page : all) {
        text += line(web_page.page);
    }
    return text + "</urlset>\n";
}

}  // namespace

void make_web(Destination& destination, Reporter& reporter) {
    Edition& edition = *destination.edition;
    const Job& job = edition.job();
    const WebSpec& spec = job.web.value();
    const std::string last_date = spec.until ? date_text(*spec.until) : "9999";
    std::vector<WebPage> all = destination.already_online;
    const std::size_t kept = all.size();
    all.insert(all.end(), edition.web_pages().begin(), edition.web_pages().end());

    WebPageWriter pages(edition.context(), job.wording, job.title, spec.shows_mistakes);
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
    for (const WebPage& web_page : all) {
        const Puzzle& puzzle = web_page.styled.puzzle;
        entries.push_back({puzzle_id(puzzle), web_page.page, puzzle.level,
                           job.wording.level(puzzle.level), level_marks(puzzle), web_page.date});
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
        edition.add_text_file("web/sitemap.xml", sitemap(spec.url, all));
    }
}

}  // namespace gridpress

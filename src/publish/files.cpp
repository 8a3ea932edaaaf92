#include "publish/files.hpp"

#include <atomic>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "output/checksum.hpp"

namespace gridpress {
namespace {

/// One file to be written.
struct Task {
    const Output* output = nullptr;
    FileFormat format = FileFormat::Pdf;
    std::size_t page = 0;
    std::string name;
};

int dpi_for(FileFormat format, Size size, std::optional<int> stated) {
    return stated.value_or(format == FileFormat::Tif ? usual_tiff_dpi(size) : 300);
}

std::vector<Task> tasks_of(const Edition& edition) {
    std::vector<Task> tasks;
    for (const Output& output : edition.outputs()) {
        const std::size_t pages = output.document.pages.size();
        for (const FileFormat format : output.formats) {
            if (format == FileFormat::Png || format == FileFormat::Tif) {
                at_place(edition.job().dpi_place, [&] {
                    const Size size = output.document.pages.front().frame.size;
                    check_bitmap_size(size, dpi_for(format, size, edition.job().dpi));
                });
            }
            if (format == FileFormat::Pdf || output.page_stem.empty()) {
                tasks.push_back({&output, format, 0, output.stem + extension_of(format)});
                continue;
            }
            const std::size_t digits = std::max<std::size_t>(3, std::to_string(pages).size());
            for (std::size_t page = 0; page < pages; ++page) {
                tasks.push_back({&output, format, page,
                                 fmt::format("{}-{:0{}}{}", output.page_stem, page + 1, digits,
                                             extension_of(format))});
            }
        }
    }
    return tasks;
}

std::array<double, 4> in_millimetres(const Rect& rect) {
    return {rect.left.millimetres(), rect.top.millimetres(), rect.width.millimetres(),
            rect.height.millimetres()};
}

void list_grids(const Edition& edition, const Task& task, Manifest& manifest) {
    const std::vector<Page>& pages = task.output->document.pages;
    const std::size_t end = task.format == FileFormat::Pdf ? pages.size() : task.page + 1;
    for (std::size_t page = task.page; page < end; ++page) {
        each_item(pages[page].frame, {}, [&](const Item& item, const Placement& placement) {
            const auto* tag = std::get_if<GridTag>(&item);
            if (tag == nullptr) {
                return;
            }
            ManifestGrid& grid = manifest.grids.emplace_back(edition.entry(tag->number).entry);
            grid.file = task.name;
            grid.page = static_cast<int>(page - task.page) + 1;
            grid.box_mm = in_millimetres(placement.of(tag->cells));
            grid.panel_mm = in_millimetres(placement.of(tag->panel));
        });
    }
}

}  // namespace

const Strings& part_names() {
    static const Strings names{"interior", "cover", "sheets", "panel"};
    return names;
}

std::string encode(FileFormat format, const Document& document, std::size_t page,
                   const Printer& printer, std::optional<int> dpi, Moment moment) {
    const Frame& frame = document.pages.at(page).frame;
    const JobInks inks = document.inks_of(document.pages[page]);
    switch (format) {
        case FileFormat::Png:
            return encode_png(frame, dpi_for(format, frame.size, dpi), inks);
        case FileFormat::Tif:
            return encode_tiff(frame, dpi_for(format, frame.size, dpi));
        case FileFormat::Svg:
            return encode_svg(frame, inks);
        case FileFormat::Eps:
            return encode_eps(frame, moment, inks, printer);
        default:
            return encode_pdf(document, printer, moment);
    }
}

std::string within(const std::string& subfolder, const std::string& name) {
    return subfolder.empty() ? name : subfolder + "/" + name;
}

Manifest write_edition(const Edition& edition, FileStore& files, const std::string& subfolder,
                       int jobs, Reporter& reporter) {
    const Job& job = edition.job();
    const std::vector<Task> tasks = tasks_of(edition);
    Manifest manifest{job.product, job.printer.key, job.printer.own_profile,
                      job.least_type.points()};
    manifest.subfolder = subfolder;
    manifest.colour = job.inks.name();
    manifest.is_hardcover = job.printer.is_for_hardcover;
    manifest.has_optional_bleed =
        job.printer.optional_bleed > Length() && job.printer.bleed >= job.printer.optional_bleed;
    for (const Task& task : tasks) {
        manifest.files.push_back(
            {.name = task.name,
             .part = part_names().at(static_cast<std::size_t>(task.output->part)),
             .date = task.output->date});
        list_grids(edition, task, manifest);
    }
    for (const auto& [name, file] : edition.text_files()) {
        manifest.files.push_back({.name = name, .part = "other", .date = file.date});
    }

    const auto make_file = [&](std::size_t i, const ByteSink& sink) {
        if (i >= tasks.size()) {
            sink(edition.text_files().at(manifest.files[i].name).text);
        } else if (tasks[i].format == FileFormat::Pdf) {
            write_pdf(tasks[i].output->document, job.printer, edition.moment(), sink);
        } else {
            sink(encode(tasks[i].format, tasks[i].output->document, tasks[i].page, job.printer,
                        job.dpi, edition.moment()));
        }
    };
    std::atomic<std::size_t> done = 0;
    in_parallel(manifest.files.size(), jobs, [&](std::size_t i) {
        Sha256 hash;
        files.write_in_pieces(within(subfolder, manifest.files[i].name), [&](const ByteSink& file) {
            make_file(i, [&](std::string_view piece) {
                hash.add(piece);
                file(piece);
            });
        });
        manifest.files[i].sha256 = hash.digits();
        reporter.progress("writing", ++done, manifest.files.size());
    });
    files.write(within(subfolder, kRecordsFile), edition.records());
    return manifest;
}

}  // namespace gridpress

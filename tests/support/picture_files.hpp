#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <png.h>

#include "support/support.hpp"

/// Writes small pictures and PDFs for the tests.
namespace gridpress::test {

/// Ghostscript, which the tests need anyway, brings these profiles.
inline std::string profile_path(const std::string& name) {
    return "/usr/share/color/icc/ghostscript/" + name + ".icc";
}

/// Returns a PNG whose rows are all `row`. Its width follows from the length of that.
inline std::string png_of(const std::vector<std::uint8_t>& row, int height, int colour_type,
                          int depth = 8, const std::string& profile = {}) {
    const int channels = ((colour_type & PNG_COLOR_MASK_COLOR) != 0 ? 3 : 1) +
                         ((colour_type & PNG_COLOR_MASK_ALPHA) != 0 ? 1 : 0);
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t length) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + length);
    };
    png_set_write_fn(png, &file, append, [](png_structp /*writer*/) {});
    png_set_IHDR(png, info, row.size() * 8 / depth / channels, height, depth, colour_type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (!profile.empty()) {
        png_set_iCCP(png, info, "profile", 0, reinterpret_cast<png_const_bytep>(profile.data()),
                     profile.size());
    }
    png_write_info(png, info);
    for (int y = 0; y < height; ++y) {
        png_write_row(png, row.data());
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

/// Has Ghostscript run some PostScript on a page of so many points, and returns the file's path.
inline std::string drawn_by_ghostscript(const Folder& folder, const std::string& name,
                                        const std::string& device, int width, int height,
                                        const std::string& drawing) {
    REQUIRE(shell(fmt::format("gs -q -sDEVICE={} -g{}x{} -r72 -o '{}' -c '{} showpage'", device,
                              width, height, folder / name, drawing))
                .code == 0);
    return folder / name;
}

/// Returns an SVG that is an inch square and is measured in hundredths of that.
inline std::string svg_of(const std::string& body) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "width='1in' height='1in' viewBox='0 0 100 100'>" +
           body + "</svg>";
}

inline std::string pdf_stream(const std::string& entries, const std::string& data) {
    return fmt::format("<< {} /Length {} >>\nstream\n{}\nendstream", entries, data.size(), data);
}

/// Returns a PDF of one page. `more` holds the objects from number 5 on.
inline std::string pdf_of(const std::string& page_entries, const std::string& contents,
                          const Strings& more = {}, const std::string& root_entries = {}) {
    Strings objects{"<< /Type /Catalog /Pages 2 0 R " + root_entries + " >>",
                    "<< /Type /Pages /Count 1 /Kids [3 0 R] >>",
                    "<< /Type /Page /Parent 2 0 R /Contents 4 0 R " + page_entries + " >>",
                    pdf_stream("", contents)};
    objects.insert(objects.end(), more.begin(), more.end());
    std::string file = "%PDF-1.4\n";
    std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        table += fmt::format("{:010} 00000 n \n", file.size());
        file += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
    }
    return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", file,
                       table, objects.size() + 1, file.size());
}

}  // namespace gridpress::test

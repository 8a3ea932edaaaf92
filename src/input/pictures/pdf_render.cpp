#include "input/pictures/pdf_render.hpp"

#include <cstdio>

#include <fmt/core.h>
#include <gio/gio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/owned.hpp"
#include "input/pictures/bitmap_file.hpp"

namespace gridpress {
namespace {

void set_limits(gpointer /*data*/) {
    constexpr rlimit kSeconds{60, 60};
    constexpr rlimit kBytes{rlim_t{2} << 30U, rlim_t{2} << 30U};
    setrlimit(RLIMIT_CPU, &kSeconds);
    setrlimit(RLIMIT_AS, &kBytes);
}

}  // namespace

Pixels rendered_page(const SuppliedPage& page, PixelSize size) {
    // A file serves better than a pipe, whose early closing would stop us with a signal.
    const Owned<std::FILE, std::fclose> input(std::tmpfile());
    if (!input || std::fwrite(page.file->data(), page.file->size(), 1, input.get()) != 1 ||
        std::fseek(input.get(), 0, SEEK_SET) != 0) {
        throw Error("this PDF cannot be copied to the folder for temporary files",
                    "free some disk space");
    }
    const Owned<GSubprocessLauncher, g_object_unref> launcher(
        g_subprocess_launcher_new(static_cast<GSubprocessFlags>(
            G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE)));
    g_subprocess_launcher_take_stdin_fd(launcher.get(), dup(fileno(input.get())));
    g_subprocess_launcher_set_child_setup(launcher.get(), set_limits, nullptr, nullptr);
    const std::string number = std::to_string(page.number);
    const std::string width = std::to_string(size.width);
    const std::string height = std::to_string(size.height);
    const Owned<GSubprocess, g_object_unref> child(g_subprocess_launcher_spawn(
        launcher.get(), nullptr, "pdftocairo", "-png", "-transp", "-singlefile", "-f",
        number.c_str(), "-l", number.c_str(), "-scale-to-x", width.c_str(), "-scale-to-y",
        height.c_str(), "-", "-", nullptr));
    if (!child) {
        throw Error("a supplied PDF needs the program `pdftocairo` for any format but PDF",
                    "install the package poppler-utils");
    }
    GBytes* output = nullptr;
    const bool has_ended =
        g_subprocess_communicate(child.get(), nullptr, nullptr, &output, nullptr, nullptr) != 0;
    const Owned<GBytes, g_bytes_unref> png(output);
    if (!has_ended || g_subprocess_get_successful(child.get()) == 0) {
        throw Error(fmt::format("`pdftocairo` could not draw page {} of this PDF within the limit "
                                "of a minute and 2 GB of memory",
                                page.number),
                    "export it again from the program that made it, or supply it as a PNG");
    }
    return decode_bitmap({static_cast<const char*>(g_bytes_get_data(png.get(), nullptr)),
                          g_bytes_get_size(png.get())});
}

}  // namespace gridpress

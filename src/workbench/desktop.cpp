#include "workbench/desktop.hpp"

#include <array>
#include <csignal>

#include <glib.h>

namespace gridpress::workbench {
namespace {

/// This program blocks the signals that stop it, and the browser must not inherit that.
void unblock_signals(gpointer /*data*/) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

}  // namespace

std::filesystem::path documents_folder() {
    const char* documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    const std::filesystem::path usual = std::filesystem::path(g_get_home_dir()) / "Documents";
    return (documents != nullptr ? std::filesystem::path(documents) : usual) / "Gridpress";
}

bool open_in_browser(const std::string& link) {
    // The first is for Linux under Windows, where the browser is Windows's own.
    for (std::string program : {"wslview", "xdg-open", "sensible-browser"}) {
        std::string argument = link;
        std::array<char*, 3> words{program.data(), argument.data(), nullptr};
        const auto flags = static_cast<GSpawnFlags>(
            G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL);
        if (g_spawn_async(nullptr, words.data(), nullptr, flags, unblock_signals, nullptr, nullptr,
                          nullptr) != 0) {
            return true;
        }
    }
    return false;
}

}  // namespace gridpress::workbench

#include "output/file_store.hpp"

#include <algorithm>

#include <glib.h>

namespace gridpress {

namespace fs = std::filesystem;

std::optional<FileBytes> bytes_of_file(const fs::path& file) {
    std::error_code ignored;
    GMappedFile* mapped = fs::is_regular_file(file, ignored)
                              ? g_mapped_file_new(file.c_str(), FALSE, nullptr)
                              : nullptr;
    if (mapped == nullptr) {
        return std::nullopt;
    }
    return FileBytes{std::shared_ptr<GMappedFile>(mapped, g_mapped_file_unref),
                     {g_mapped_file_get_contents(mapped), g_mapped_file_get_length(mapped)},
                     file};
}

std::optional<FileBytes> FilesInFolder::read(const std::string& name) const {
    return stays_inside(name) ? bytes_of_file(folder_ / name) : std::nullopt;
}

std::optional<FileBytes> FilesInMemory::read(const std::string& name) const {
    const std::scoped_lock lock(guard_);
    const auto file = files_.find(name);
    if (file == files_.end()) {
        return std::nullopt;
    }
    return FileBytes{file->second, *file->second};
}

void FilesInMemory::write_in_pieces(const std::string& name, const FileMaker& make) {
    std::string bytes;
    make([&](std::string_view piece) { bytes += piece; });
    const std::scoped_lock lock(guard_);
    files_[name] = std::make_shared<const std::string>(std::move(bytes));
}

bool stays_inside(const std::string& name) {
    const fs::path path(name);
    return !name.empty() && path.is_relative() &&
           std::none_of(path.begin(), path.end(),
                        [](const fs::path& part) { return part == ".."; });
}

}  // namespace gridpress

#include "workbench/zip_file.hpp"

#include <zip.h>

#include "core/confinement.hpp"
#include "core/error.hpp"
#include "core/owned.hpp"

namespace gridpress::workbench {
namespace {

void require_zip_step(bool has_worked) {
    if (!has_worked) {
        throw Error("the zip file could not be made", "download the files one by one");
    }
}

}  // namespace

std::string zip_of(const std::filesystem::path& folder, const Strings& names) {
    const Owned<zip_source_t, zip_source_free> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr));
    require_zip_step(memory != nullptr);
    Owned<zip_t, zip_discard> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr));
    require_zip_step(archive != nullptr);
    // The archive frees its source when it is closed, and the bytes are read after that.
    zip_source_keep(memory.get());
    for (const std::string& name : names) {
        Owned<zip_source_t, zip_source_free> file(
            zip_source_file(archive.get(), readable(folder / name).c_str(), 0, -1));
        require_zip_step(
            file && zip_file_add(archive.get(), name.c_str(), file.get(), ZIP_FL_ENC_UTF_8) >= 0);
        static_cast<void>(file.release());
    }
    require_zip_step(zip_close(archive.get()) == 0);
    static_cast<void>(archive.release());

    zip_stat_t facts;
    require_zip_step(zip_source_stat(memory.get(), &facts) == 0 &&
                     zip_source_open(memory.get()) == 0);
    std::string bytes(facts.size, '\0');
    const zip_int64_t length = zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    require_zip_step(length == std::ssize(bytes));
    return bytes;
}

}  // namespace gridpress::workbench

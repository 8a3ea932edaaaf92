#include "config/own_pictures.hpp"

namespace gridpress {

/// A name that leads nowhere is a fault of the job, and any other is a fault of the file.
std::filesystem::path existing_file(const Yaml& value) {
    if (trimmed(value.text()).empty()) {
        value.fail("the name of a file is missing here", "write it, or remove the key");
    }
    std::error_code ignored;
    if (!std::filesystem::exists(value.path(), ignored)) {
        value.fail("there is no file `" + excerpt(value.text()) + "`",
                   "check its name; the path starts from the folder of the job file");
    }
    return value.path();
}

std::shared_ptr<const Picture> own_picture(const Yaml& value, Job& job) {
    return picture_at(existing_file(value), job);
}

std::shared_ptr<const Picture> picture_at(const std::filesystem::path& file, Job& job) {
    std::shared_ptr<const Picture>& picture = job.pictures[file.lexically_normal()];
    if (!picture) {
        picture = read_picture(file);
    }
    return picture;
}

std::vector<std::shared_ptr<const Picture>> own_pdf_pages(const Yaml& value, Job& job) {
    const std::filesystem::path file = existing_file(value);
    std::vector<std::shared_ptr<const Picture>>& pages = job.supplied_pdfs[file.lexically_normal()];
    if (pages.empty()) {
        pages = read_pdf_pages(file);
    }
    return pages;
}

}  // namespace gridpress

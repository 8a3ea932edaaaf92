#pragma once

#include "config/job.hpp"
#include "input/picture_file.hpp"

/// Each file is read once for a job, and is noted among the job's inputs.
namespace gridpress {

/// The file that a value names. Throws an Error at the value if there is none.
std::filesystem::path existing_file(const Yaml& value);

/// Reads the PNG, JPEG, SVG or one-page PDF that a value names.
std::shared_ptr<const Picture> own_picture(const Yaml& value, Job& job);
std::shared_ptr<const Picture> picture_at(const std::filesystem::path& file, Job& job);

/// Reads the PDF that a value names. The natural size of each page is its trim.
std::vector<std::shared_ptr<const Picture>> own_pdf_pages(const Yaml& value, Job& job);

}  // namespace gridpress

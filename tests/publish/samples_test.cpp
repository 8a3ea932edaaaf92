#include "support/support.hpp"

namespace gridpress::test {

TEST_CASE("every sample builds and passes its preflight") {
    int samples = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_path("samples"))) {
        if (entry.path().extension() != ".yaml") {
            continue;
        }
        Folder folder;
        const Run result = run({"build", entry.path().string(), "-o", folder / "out"});
        INFO(entry.path() << result.err);
        CHECK(result.code == 0);
        ++samples;
    }
    CHECK(samples > 0);
}

}  // namespace gridpress::test

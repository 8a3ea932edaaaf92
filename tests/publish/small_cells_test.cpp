#include "support/support.hpp"

namespace gridpress::test {

TEST_CASE("a worksheet warns of cells that are hard to write in") {
    Folder folder;
    const auto messages_for = [&](const std::string& section) {
        return folder
            .build(
                "product: worksheet\nseed: 1\npupils: 1\ncatalogue: none\nsections: [{level: "
                "easy, " +
                section + "}]")
            .err;
    };
    CHECK_HAS(messages_for("kind: samurai, count: 2"), "cells of only 4");
    CHECK(messages_for("kind: samurai, count: 1").find("cells of only") == std::string::npos);
    CHECK(messages_for("count: 4").find("cells of only") == std::string::npos);
}

}  // namespace gridpress::test

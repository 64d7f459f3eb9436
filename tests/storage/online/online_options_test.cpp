#include "support/library.hpp"
#include "twinwake/storage/online_options.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {

using test::Shelf;

TEST_CASE_FIXTURE(Shelf, "online options of version 1 open whole, and keep the latest addresses") {
    copy_file(test::fixture("online/version-1.json"), library.data().online());
    OnlineOptions options = loadOnlineOptions(library.data());
    CHECK(options == OnlineOptions{{"192.0.2.7", "[2001:db8::7]:4000"}, 4, 4000});

    for (const char* address : {"a", "b", "c", "192.0.2.7", "d"})
        options.remember(address);
    saveOnlineOptions(options, library.data());
    CHECK(loadOnlineOptions(library.data()).recent ==
          std::vector<std::string>{"d", "192.0.2.7", "c", "b", "a"});
}

TEST_CASE_FIXTURE(Shelf,
                  "online options that cannot be understood are named, and left as they are") {
    const std::string text = R"({"format": 1, "recent": [], "delay": 99, "port": 1})";
    const auto file = folder.write("online.json", text);
    CHECK_THROWS_WITH(saveOnlineOptions({}, library.data()), doctest::Contains{"delay"});
    CHECK(readFile(file, kilobyte) == text);
}

} // namespace twinwake::storage

// libFuzzer's entry points. It passes over arguments with two dashes, which leaves them for us:
// --reader=NAME chooses the target, and --seeds=FOLDER writes its starting inputs there.

#include "target.hpp"
#include "twinwake/files/files.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <span>

namespace twinwake::fuzz {
namespace {

Target chosen;

std::string_view valueOf(std::span<char*> arguments, std::string_view prefix) {
    for (const std::string_view argument : arguments)
        if (argument.starts_with(prefix)) return argument.substr(prefix.size());
    return {};
}

void chooseTarget(std::span<char*> arguments) {
    std::string choices;
    for (const std::vector<Target>& group :
         {contentTargets(), shipTargets(), storageTargets(), netTargets()})
        for (const Target& target : group) {
            if (target.name == valueOf(arguments, "--reader=")) chosen = target;
            choices += fmt::format(" {}", target.name);
        }
    if (chosen.run == nullptr) {
        fmt::print(stderr, "The readers are:{}\n", choices);
        std::exit(2);
    }
    const std::filesystem::path folder = valueOf(arguments, "--seeds=");
    if (folder.empty()) return;
    int number = 0;
    for (const std::string& seed : chosen.seeds()) {
        mustNotThrow([&] { chosen.run(seed); });
        writeFile(folder / fmt::format("seed-{}", ++number), seed);
    }
}

} // namespace

void require(bool holds, std::string_view promise) {
    if (holds) return;
    fmt::print(stderr, "Broken promise: {}\n", promise);
    std::abort();
}

} // namespace twinwake::fuzz

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    twinwake::fuzz::chooseTarget({*argv, static_cast<std::size_t>(*argc)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        twinwake::fuzz::chosen.run({reinterpret_cast<const char*>(data), size});
    } catch (const twinwake::FileError& refusal) {
        twinwake::fuzz::require(*refusal.what() != '\0', "a refusal gives its reason");
    }
    return 0;
}

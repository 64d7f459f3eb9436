// Writes the built-in content to a file as a list of numbers, for builds that have only the core
// and so cannot read packs.

#include "support/numbers.hpp"
#include "twinwake/packs/catalogue.hpp"

int main(int argc, char** argv) {
    using namespace twinwake;
    if (argc != 2) return 2;
    std::string image;
    test::NumberWalk write{[&image](std::int64_t number) {
        image += std::to_string(number) + '\n';
        return number;
    }};
    for (const char* ruleSet : {"standard", "classic"}) {
        game::Content content = *packs::Catalogue{}.content({.ruleSet = ruleSet});
        write(content);
    }
    writeFile(argv[1], image);
}

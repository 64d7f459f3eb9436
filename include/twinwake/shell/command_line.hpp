#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/programs/pilots.hpp"
#include "twinwake/storage/library.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <vector>

namespace CLI {
class App;
}

namespace twinwake::shell {

/// Arguments that are each well formed, but do not go together or with the packs in use.
struct Contradiction : std::logic_error {
    using std::logic_error::logic_error;
};

/// A command and the arguments it takes. A name without dashes is a required positional argument.
/// This is all that the programs need of CLI11, which is too slow to compile in every file.
class Command {
public:
    explicit Command(CLI::App& app) : app_{&app} {}

    /// Adds a subcommand.
    [[nodiscard]] Command command(const std::string& name, const std::string& help) const;
    /// What to do once the arguments have been read. It refuses by throwing.
    void onRun(std::function<void()> action) const;

    void flag(const std::string& name, bool& value, const std::string& help) const;
    void flag(const std::string& name, std::function<void()> take, const std::string& help) const;

    /// Hands over the text given. `take` refuses it by throwing std::invalid_argument.
    void option(const std::string& name, const std::string& placeholder,
                std::function<void(const std::string&)> take, const std::string& help) const;
    /// As `option`, for a flag that may be given any number of times.
    void repeated(const std::string& name, const std::string& placeholder,
                  std::function<void(const std::string&)> take, const std::string& help) const;
    /// A flag whose value may be left out, which gives empty text.
    void optionalValue(const std::string& name, const std::string& placeholder,
                       std::function<void(const std::string&)> take, const std::string& help) const;
    /// A positional argument that may be left out.
    void optionalArgument(const std::string& name, std::string& value,
                          const std::string& help) const;
    void list(const std::string& name, std::vector<std::string>& values,
              const std::string& help) const;

    /// `Target` is a string or a path, or an optional one.
    template <class Target>
    void text(const std::string& name, const std::string& placeholder, Target& value,
              const std::string& help) const {
        option(
            name, placeholder, [&value](const std::string& given) { value = given; }, help);
    }

    /// `Target` is an Integer, or an optional one.
    template <class Integer, class Target>
    void number(const std::string& name, Target& value, Integer least, Integer most,
                const std::string& help) const {
        const auto take = [&value, least, most](const std::string& given) {
            value = static_cast<Integer>(parseNumber(given, least, most));
        };
        option(name, "N", take, help);
    }

    template <class Enum, class Target>
    void choice(const std::string& name, Target& value, const std::string& help) const {
        const auto take = [&value](const std::string& given) {
            const auto member = named<Enum>(given);
            if (!member) throw std::invalid_argument{"is not one of " + choicesOf<Enum>()};
            value = Enum{*member};
        };
        option(name, "NAME", take, help + ": " + choicesOf<Enum>());
    }

    /// `Target` is a programs::PilotChoice, or an optional one.
    template <class Target>
    void pilot(const std::string& name, Target& value, const std::string& help) const {
        option(
            name, "PILOT",
            [&value](const std::string& given) { value = programs::pilotFrom(given); },
            help + ": " + choicesOf<flight::PilotKind>() + " or exec:COMMAND");
    }

    template <class Target>
    void seed(Target& value, const std::string& help) const {
        number<std::int64_t>("--seed", value, 0, INT64_MAX / 2, help);
    }

private:
    static std::int64_t parseNumber(const std::string& text, std::int64_t least, std::int64_t most);

    CLI::App* app_;
};

/// A program's command line, with --help, --version, --data-dir and --pack.
class CommandLine {
public:
    /// `converters` must outlive it.
    CommandLine(const std::string& program, const std::string& description,
                storage::Edition edition, const storage::Converters& converters);
    ~CommandLine();

    [[nodiscard]] Command root() const { return Command{*app_}; }
    [[nodiscard]] const storage::Edition& edition() const { return edition_; }
    /// Only for a command that is running: it is opened once all the arguments have been read.
    [[nodiscard]] storage::Library& library() const { return *library_; }

    /// Runs the command asked for, and gives the exit status: 2 for bad arguments, 1 if it threw.
    /// Packs that are left out are reported to `err` first.
    [[nodiscard]] int run(int argc, const char* const* argv, std::ostream& out, std::ostream& err);

private:
    void openLibrary(std::ostream& err);

    std::unique_ptr<CLI::App> app_;
    storage::Edition edition_;
    const storage::Converters* converters_;
    std::optional<std::filesystem::path> dataFolder_;
    std::vector<std::filesystem::path> packFolders_;
    std::unique_ptr<storage::Library> library_;
};

/// So that a full disk or a closed pipe ends the run.
void flushOrThrow(std::ostream& out);

} // namespace twinwake::shell

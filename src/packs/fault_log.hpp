#pragma once

#include "twinwake/files/toml.hpp"
#include "twinwake/packs/fault.hpp"

#include <set>

namespace twinwake::packs {

/// Gathers faults, so that reading can go on past the first.
class FaultLog {
public:
    static constexpr std::size_t mostFaults = 500;

    /// The same fault twice is kept once. Throws Overwhelmed once there are too many.
    void add(const Fault& fault);
    void add(const Faults& faults);

    /// Runs `read`, and keeps its refusal instead of passing it on. False if it refused.
    template <class Read>
    bool attempt(Read read) {
        try {
            read();
            return true;
        } catch (const FileError& fault) {
            add(fault);
            return false;
        }
    }

    /// Runs `read` until it ends, or until there is no use in going on.
    template <class Read>
    [[nodiscard]] static Faults gathered(Read read) {
        FaultLog log;
        try {
            log.attempt([&] { read(log); });
        } catch (const Overwhelmed& stop) {
            Faults faults = log.sorted();
            faults.push_back(stop.why);
            return faults;
        }
        return log.sorted();
    }

    /// Ends the reading.
    struct Overwhelmed {
        Fault why;
    };

private:
    /// By file, and then by line.
    [[nodiscard]] Faults sorted() const;

    Faults faults_;
    std::set<std::string, std::less<>> messages_;
};

} // namespace twinwake::packs

#pragma once

#include "twinwake/files/files.hpp"

#include <vector>

namespace twinwake::packs {

/// Something wrong with a pack or a rules file.
using Fault = FileError;
using Faults = std::vector<Fault>;

/// Content that cannot be made. The message gives each fault a line.
class FaultyContent : public FileError {
public:
    /// There must be at least one.
    explicit FaultyContent(const Faults& faults);
};

/// A recipe names a pack, a rule set or a chart that is not here.
struct MissingContent : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace twinwake::packs

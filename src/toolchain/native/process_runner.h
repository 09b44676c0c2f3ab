#pragma once

#include "toolchain/native/sandbox.h"
#include "trace/runner.h"

#include <memory>

namespace glassbox::toolchain {

/// Runs a program that is linked with guest/, in a new confined process each time.
class ProcessRunner final : public trace::Runner {
public:
    /// `program` is a name in the sandbox.
    ProcessRunner(std::unique_ptr<const Sandbox> sandbox, std::string program,
                  const trace::Listing& listing);

    trace::Recording run(const trace::Script& script, const std::stop_token& stop) const override;

private:
    std::unique_ptr<const Sandbox> sandbox_;
    std::string program_;
    std::string listing_; ///< As bytes.
};

} // namespace glassbox::toolchain

// The scenarios near a file that would run differently if it changed.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace warren {

/// Looks in a scenario's folder and two levels below it, in the folder above, and in those beside it.
class OtherScenarios {
public:
    explicit OtherScenarios(std::string scenario);

    /// Throws SaveError if a scenario depends on the file that lies where this one is to be written.
    void checkReplaceable();
    /// The name of one that depends on this file, or nothing.
    std::string userOf(const std::string& path, std::span<const std::string> except = {});
    /// Why a file is not the scenario's alone, as in "pen.yaml uses it too". Empty if it is. Its own
    /// `floors` are no others.
    std::string whyShared(const std::string& path, std::span<const std::string> floors);

private:
    struct Other {
        std::string path;
        std::vector<std::string> files;
        std::vector<std::string> outsideNames;
        std::string brokenText; // Of one that does not open.
    };

    void look();
    void add(const std::string& path);

    std::string scenario_;
    bool looked_ = false;
    bool tooMany_ = false;
    std::vector<Other> others_;
};

} // namespace warren

// The files of species/ and resources/ that are compiled into the program. embed.cmake defines the list.
#pragma once

#include <span>
#include <string_view>

namespace warren {

struct ShippedFile {
    std::string_view path; // In the project.
    std::string_view bytes;
};

std::span<const ShippedFile> shippedFiles();

/// Null if there is none.
inline const ShippedFile* shippedFile(std::string_view path)
{
    for (const ShippedFile& file : shippedFiles())
        if (file.path == path)
            return &file;
    return nullptr;
}

} // namespace warren

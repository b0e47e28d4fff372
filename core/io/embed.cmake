# Writes `output`, the C++ that defines shippedFiles(), from `files`, whose paths start at `root`.
set(entries "")
foreach(file IN LISTS files)
    file(RELATIVE_PATH path ${root} ${file})
    file(READ ${file} digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${digits}")
    string(APPEND entries "        {\"${path}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${output} "#include \"core/io/shipped_files.h\"

std::span<const warren::ShippedFile> warren::shippedFiles()
{
    using namespace std::string_view_literals;
    static constexpr ShippedFile kFiles[]{
${entries}    };
    return kFiles;
}
")

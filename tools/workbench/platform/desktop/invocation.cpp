#include "tools/workbench/platform/desktop/invocation.h"

#include <getopt.h>

#include <algorithm>
#include <array>

#include "core/format/pieces/pieces.h"
#include "core/model/limits.h"
#include "tools/host/files.h"
#include "tools/host/process.h"
#include "tools/workbench/shell/dialogs.h"

namespace sokoscope {
namespace {

constexpr const char* kHelp =
    R"(The Sokoscope workbench: play, step through replays, inspect and lint.

Usage: sokoscope-gui [OPTIONS] [FILE...]

Arguments:
  FILE                      Packs, folders, replays or a game's log

Options:
  -h,--help                 Print this help
  --version                 Print the version
  --level N                 The level to show, from 1
  --frame N                 The frame to show, from 0
  --legend LEGEND           What numbers or letters stand for: floor=0,wall=1,... or auto
  --directions SPELLING     How the game spells moves: up=w,down=s,left=a,right=d
  --encoding NAME           The files' encoding, where the guess is wrong
  --include GLOB            More files of a folder, such as '*.tmx'
  --pairs ORDER             xy or rc: the order of a bare pair of coordinates
  --reader COMMAND          Run COMMAND FILE, and read the levels that it prints
  --size WxH                The window's size in pixels
  --screenshot OUT.png      Draw, save a picture and exit
  -v,--verbose              Log everything to standard error

Example:
  sokoscope-gui levels --level 12
)";

constexpr std::array<option, 14> kOptions{{{"help", no_argument, nullptr, 'h'},
                                           {"version", no_argument, nullptr, 'V'},
                                           {"level", required_argument, nullptr, 'l'},
                                           {"frame", required_argument, nullptr, 'f'},
                                           {"legend", required_argument, nullptr, 'L'},
                                           {"directions", required_argument, nullptr, 'D'},
                                           {"encoding", required_argument, nullptr, 'e'},
                                           {"include", required_argument, nullptr, 'i'},
                                           {"pairs", required_argument, nullptr, 'p'},
                                           {"reader", required_argument, nullptr, 'r'},
                                           {"size", required_argument, nullptr, 's'},
                                           {"screenshot", required_argument, nullptr, 'S'},
                                           {"verbose", no_argument, nullptr, 'v'},
                                           {}}};

Result<PixelSize> parse_size(const std::string& text) {
  constexpr int kLeast = 200;
  constexpr int kMost = 8'192;
  const std::size_t cross = text.find('x');
  const Result<int> width = number_in({"", text.substr(0, cross)}, kLeast, kMost);
  const Result<int> height = number_in({"", text.substr(cross + 1)}, kLeast, kMost);
  if (cross != std::string::npos && width && height) return PixelSize{*width, *height};
  return Error{"--size takes WIDTHxHEIGHT in pixels, each from 200 to 8192, such as 1280x720"};
}

template <typename Value, typename Target>
Result<> store(const Result<Value>& value, Target& target) {
  if (!value) return value.error();
  target = *value;
  return {};
}

/// `word` is the last one that was read.
Result<> take_option(Invocation& invocation, int code, const std::string& value,
                     const std::string& word) {
  OpenRequest& request = invocation.request;
  switch (code) {
    case 'l': return store(number_in({"--level", value}, 1, kMaxMoves), request.level);
    case 'f': return store(number_in({"--frame", value}, 0, kMaxMoves), request.frame);
    case 'L': return request.options.set_legend(value);
    case 'D': return store(MoveSpelling::parse(value), request.options.directions);
    case 'r': return store(split_command(value), request.options.reader);
    case 's': return store(parse_size(value), invocation.size);
    case 'e': request.options.encoding = value; break;
    case 'i': request.options.include.push_back(value); break;
    case 'p': return store(parse_pair_order(value), request.options.pairs);
    case 'S': invocation.screenshot = value; break;
    case 'v': invocation.verbose = true; break;
    case 'h': invocation.answer = kHelp; break;
    case 'V': invocation.answer = "sokoscope-gui " SOKOSCOPE_VERSION "\n"; break;
    case ':': return Error{word + " needs a value"};
    default: return Error{"there is no option " + word + " (see `sokoscope-gui --help`)"};
  }
  return {};
}

}  // namespace

Result<Invocation> parse_invocation(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "sokoscope-gui");
  const int count = static_cast<int>(arguments.size());
  std::vector<char*> words(count + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  Invocation invocation;
  for (int code = 0;
       (code = getopt_long(count, words.data(), ":hv", kOptions.data(), nullptr)) != -1;) {
    const Result<> taken =
        take_option(invocation, code, optarg != nullptr ? optarg : "", words[optind - 1]);
    if (!taken) return taken.error();
  }
  for (int index = optind; index < count; ++index) {
    std::ranges::copy(expand_wildcards(words[index]), std::back_inserter(invocation.request.paths));
  }
  return invocation;
}

}  // namespace sokoscope

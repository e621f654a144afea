#pragma once

#include <array>
#include <string>

#include "core/pixels/lattice.h"

namespace sokoscope::pixels {

/// A cell's picture, averaged down to a few samples so that cells of any size compare alike.
class Patch {
 public:
  static constexpr int kSide = 12;
  static constexpr int kSamples = kSide * kSide;

  /// The contrast that two samples of one look may have.
  static constexpr int kUsualTolerance = 12;

  Patch() = default;
  Patch(const Image& image, const Lattice& lattice, Cell cell);

  Colour sample(int index) const { return samples_[index]; }

  /// How many samples differ, up to `most`. An edge may lie a part of a sample aside.
  int differences(const Patch& other, int tolerance, int most) const;

 private:
  bool allows(int index, Colour colour, int tolerance) const;

  std::array<Colour, kSamples> samples_;
  std::array<Colour, kSamples> darkest_;  ///< on the way to the samples beside each
  std::array<Colour, kSamples> lightest_;
};

/// A look is how a cell is drawn. This numbers the distinct ones.
using LookId = int;
inline constexpr LookId kNewLook = -1;

/// Numbers the looks of one lattice. All pictures must have the size of the first.
class LookBook {
 public:
  explicit LookBook(const Lattice& lattice, int tolerance = Patch::kUsualTolerance)
      : lattice_(lattice), tolerance_(tolerance) {}

  const Lattice& lattice() const { return lattice_; }
  int size() const { return static_cast<int>(entries_.size()); }

  /// kNewLook for one that has not been added.
  LookId find(const Screenshot& picture, Cell cell);
  LookId add(const Screenshot& picture, Cell cell);

  /// Makes one look of two frames of an animation. It has the lower number.
  void join(LookId a, LookId b);

  /// Whether they differ by more than a flicker.
  bool differ_much(LookId a, LookId b) const;

  const Patch& patch(LookId look) const { return entries_[look].patch; }
  const Image& image(LookId look) const { return entries_[look].image; }

 private:
  struct Entry {
    Patch patch;
    Image image;
    LookId same_as = 0;
  };

  /// What was last read in a cell. Most cells of the next picture are the same.
  struct Memory {
    Screenshot picture;
    Patch patch;
    int compared = 0;  ///< with so many entries; where it stopped short, that one matches
  };

  Lattice lattice_;
  int tolerance_;
  std::vector<Entry> entries_;
  std::vector<Memory> memories_;
};

/// "A" to "Z", then "AA": what a legend calls the looks of a board.
std::string look_name(int index);

/// How mixed the looks of some cells are. A lattice that lies askew cuts tiles into many looks.
struct Variety {
  int cells = 0;
  int looks = 0;
  double bits = 0;  ///< the entropy of one cell's look
};

/// Of the cells whose middles lie in the area.
Variety variety_of(const Screenshot& picture, const Lattice& lattice, const PixelArea& area,
                   int tolerance);

/// Shifts one axis by up to `reach` pixels, to where the area has the least variety. Of places that
/// do equally well, it takes the middle.
void align(Lattice& lattice, Axis Lattice::*side, double reach, const Screenshot& picture,
           const PixelArea& area, int tolerance);

}  // namespace sokoscope::pixels

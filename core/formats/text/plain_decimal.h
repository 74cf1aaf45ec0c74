#pragma once

#include <array>
#include <bit>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace bogie {

/// Reads a decimal of up to 15 characters, such as -0.0123, without a branch on its length or sign. That is
/// faster than a general parser, and gives the same value. Null for any other form. Looks at 16 bytes.
inline const char* parsePlainDecimal([[maybe_unused]] const char* text, [[maybe_unused]] char decimalMark,
                                     [[maybe_unused]] double& value) {
#ifdef __SSE2__
    static constexpr std::array<double, 16> divisors{1e15, 1e14, 1e13, 1e12, 1e11, 1e10, 1e9, 1e8,
                                                     1e7,  1e6,  1e5,  1e4,  1e3,  1e2,  1e1, 1};
    static constexpr std::array<double, 2> signs{1, -1};
    static constexpr std::array<int64_t, 4> onesThenZeros{-1, -1, 0, 0};
    const auto load = [](const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); };
    const auto firstBytes = [&](int count) {
        return load(reinterpret_cast<const char*>(onesThenZeros.data()) + 16 - count);
    };

    const __m128i characters = load(text);
    const __m128i offsets = _mm_sub_epi8(characters, _mm_set1_epi8('0'));
    const __m128i isDigit = _mm_cmpeq_epi8(_mm_min_epu8(offsets, _mm_set1_epi8(9)), offsets);
    const auto digits = static_cast<unsigned>(_mm_movemask_epi8(isDigit));
    const auto marks =
        static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(characters, _mm_set1_epi8(decimalMark))));
    const unsigned negative = *text == '-' ? 1 : 0;
    const int length = std::countr_one(digits | (marks & -marks) | negative);
    const int whole = std::countr_one(digits | negative);
    if (length > 15 || whole == static_cast<int>(negative) || (text[length] | ' ') == 'e')
        return nullptr;

    // The digits before the mark move up over it, and the sixteen places are then read as one whole number.
    const __m128i own = _mm_and_si128(offsets, _mm_and_si128(isDigit, firstBytes(length)));
    const __m128i before = _mm_and_si128(own, firstBytes(whole));
    const __m128i places = _mm_or_si128(_mm_slli_si128(before, 1), _mm_xor_si128(own, before));
    const __m128i pairs = _mm_srli_epi16(_mm_mullo_epi16(places, _mm_set1_epi16(1 + (10 << 8))), 8);
    const __m128i fours = _mm_madd_epi16(pairs, _mm_set1_epi32(100 + (1 << 16)));
    const __m128i eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(10000 + (1 << 16)));
    const auto halves = static_cast<uint64_t>(_mm_cvtsi128_si64(eights));
    const auto number = static_cast<int64_t>((halves & 0xFFFFFFFF) * 100'000'000 + (halves >> 32));
    value = signs[negative] * static_cast<double>(number) / divisors[whole];
    return text + length;
#else
    return nullptr;
#endif
}

} // namespace bogie

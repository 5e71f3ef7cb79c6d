// Values into and out of a submission. Types are known by what they can do, so that few headers
// are needed: this is read after the submission, whose own names they might clash with. It
// keeps to the library of C++14, as which an older submission is compiled.
#ifndef GRIDJUDGE_VALUES_HPP
#define GRIDJUDGE_VALUES_HPP

#include <new>
#include <string>
#include <type_traits>
#include <utility>

#include "gridjudge.h"

namespace gj
{

template <class T> using Plain = std::remove_cv_t<std::remove_reference_t<T>>;
template <class T> T &some();

// Of the submission's enums and classes; null for any other type.
template <class T> inline const char *name_of = nullptr;

#define GJ_TRAIT(trait, ...) \
    template <class T, class = void> inline constexpr bool trait = false; \
    template <class T> inline constexpr bool trait<T, std::void_t<decltype(__VA_ARGS__)>> = true

GJ_TRAIT(is_complete, sizeof(T));
GJ_TRAIT(is_string,
         std::enable_if_t<std::is_same<typename T::traits_type::char_type, char>::value>(),
         some<T>().substr());
GJ_TRAIT(is_range, some<const T>().begin() != some<const T>().end());
GJ_TRAIT(is_map, some<typename T::mapped_type>());
GJ_TRAIT(is_growable, some<T>().push_back(std::declval<typename T::value_type>()));
GJ_TRAIT(is_tuple, std::tuple_size<T>::value);
GJ_TRAIT(is_optional, some<const T>().has_value(), *some<const T>());
GJ_TRAIT(is_smart_pointer, some<typename T::element_type>(), some<const T>().get());
GJ_TRAIT(is_built_from_two, T{0, 0});
GJ_TRAIT(is_built_from_three, T{0, 0, 0});

template <class T> constexpr bool is_c_string = std::is_same<std::decay_t<T>, const char *>::value;

// A few numbers under a name of the submission's own, such as a move.
template <class T> constexpr bool is_record()
{
    if constexpr (std::is_class<T>::value && is_complete<T> && !is_range<T>)
        return sizeof(T) <= 3 * sizeof(long) && std::is_trivially_copyable<T>::value &&
               (is_built_from_two<T> || is_built_from_three<T>);
    return false;
}

template <class T> using Item = Plain<typename T::value_type>;
template <class T> using First = Plain<std::tuple_element_t<0, T>>;
template <class T> using Indexes = std::make_index_sequence<std::tuple_size<T>::value>;
template <class T> constexpr bool is_givable();

template <class T, std::size_t... I> constexpr bool are_givable(std::index_sequence<I...>)
{
    return sizeof...(I) > 0 && (is_givable<Plain<std::tuple_element_t<I, T>>>() && ...);
}

template <class T> constexpr bool is_givable()
{
    if constexpr (std::is_integral<T>::value || std::is_enum<T>::value || is_c_string<T> ||
                  is_string<T>)
        return true;
    else if constexpr (is_growable<T>)
        return is_givable<Item<T>>();
    else if constexpr (is_tuple<T>)
        return std::tuple_size<T>::value <= 3 && are_givable<T>(Indexes<T>());
    else
        return is_record<T>();
}

const char *joined(const char *before, const char *middle, const char *after);

template <class T> const char *type_fact()
{
    if constexpr (!is_givable<T>())
        return std::is_void<T>::value ? "void" : "other";
    else if constexpr (std::is_integral<T>::value)
        return std::is_same<T, bool>::value   ? "bool"
               : std::is_same<T, char>::value ? "char"
                                              : "int";
    else if constexpr (std::is_enum<T>::value)
        return name_of<T> ? joined("enum:", name_of<T>, "") : "int";
    else if constexpr (is_c_string<T> || is_string<T>)
        return "text";
    else if constexpr (is_growable<T>)
        return joined("[", type_fact<Item<T>>(), "]");
    else if constexpr (is_tuple<T>)
        return joined("[", type_fact<First<T>>(), "]");
    else
        return "[int]";
}

template <class T> T take(gj_value value);

template <class T> T take_next(gj_value &item)
{
    gj_value value = item;
    item = gj_next(item);
    return gj::take<T>(value);
}

// Braces are evaluated in order.
template <class T, std::size_t... I> T take_tuple(gj_value item, std::index_sequence<I...>)
{
    return T{gj::take_next<Plain<std::tuple_element_t<I, T>>>(item)...};
}

// It becomes whichever number, character or enum a record holds.
struct Number {
    long long value;

    template <class T,
              class = std::enable_if_t<std::is_arithmetic<T>::value || std::is_enum<T>::value>>
    operator T() const
    {
        return static_cast<T>(value);
    }
};

GJ_TRAIT(takes_two_numbers, T{Number(), Number()});
GJ_TRAIT(takes_three_numbers, T{Number(), Number(), Number()});

template <class T> T take_record(gj_value list)
{
    gj_value first = gj_first(list), second = gj_next(first), third = gj_next(second);
    if constexpr (takes_three_numbers<T>)
        if (third)
            return T{Number{gj_number(first)}, Number{gj_number(second)}, Number{gj_number(third)}};
    if constexpr (takes_two_numbers<T>)
        return T{Number{gj_number(first)}, Number{gj_number(second)}};
    gj_raise("runtime", "its argument cannot be built from these numbers");
}

template <class T> T take(gj_value value)
{
    if constexpr (std::is_integral<T>::value || std::is_enum<T>::value) {
        return static_cast<T>(gj_number(value));
    } else if constexpr (is_c_string<T> || is_string<T>) {
        return T(gj_text(value));
    } else if constexpr (is_growable<T>) {
        T list;
        for (gj_value item = gj_first(value); item;)
            list.push_back(gj::take_next<Item<T>>(item));
        return list;
    } else if constexpr (is_tuple<T>) {
        return gj::take_tuple<T>(gj_first(value), Indexes<T>());
    } else {
        return gj::take_record<T>(value);
    }
}

template <class T> void put(const T &value);

template <class T> void put_items(const T &items, long count)
{
    if (!gj_open_list(count))
        return;
    for (const auto &item : items)
        gj::put(item);
    gj_close_list();
}

GJ_TRAIT(has_size, some<const T>().size());

template <class T> void put_range(const T &range)
{
    if constexpr (is_map<T>) {
        if constexpr (is_string<typename T::key_type>) {
            if (!gj_open_fields(static_cast<long>(range.size())))
                return;
            for (const auto &entry : range) {
                gj_put_key(std::string(entry.first).c_str());
                gj::put(entry.second);
            }
            gj_close_fields();
            return;
        }
    }
    if constexpr (has_size<T>)
        gj::put_items(range, static_cast<long>(range.size()));
    else
        gj_put_opaque();
}

template <class T, std::size_t... I> void put_tuple(const T &tuple, std::index_sequence<I...>)
{
    using std::get;
    if (!gj_open_list(sizeof...(I)))
        return;
    (gj::put(get<I>(tuple)), ...);
    gj_close_list();
}

// Any other pointer may be an array, of a length that cannot be known.
template <class T> void put_pointer(const T *pointer)
{
    if (!pointer)
        gj_put_null();
    else if constexpr (std::is_class<T>::value)
        gj_put_object(name_of<T> ? name_of<T> : "", pointer);
    else
        gj_put_opaque();
}

template <class T> void put_scalar(T value)
{
    if constexpr (std::is_same<T, bool>::value)
        gj_put_bool(value);
    else if constexpr (std::is_same<T, char>::value)
        gj_put_char(value);
    else if constexpr (std::is_floating_point<T>::value)
        gj_put_real(static_cast<double>(value));
    else if constexpr (std::is_enum<T>::value)
        gj_put_member(name_of<T> ? name_of<T> : "", static_cast<long long>(value));
    else
        gj_put_integer(static_cast<long long>(value));
}

template <class T> void put(const T &value)
{
    if constexpr (std::is_arithmetic<T>::value || std::is_enum<T>::value)
        gj::put_scalar<std::remove_cv_t<T>>(value);
    else if constexpr (std::is_array<T>::value)
        gj::put_items(value, std::extent<T>::value);
    else if constexpr (is_c_string<T>)
        gj_put_text(value);
    else if constexpr (is_string<T>)
        gj_put_text(std::string(value).c_str());
    else if constexpr (std::is_pointer<T>::value && std::is_object<std::remove_pointer_t<T>>::value)
        gj::put_pointer(value);
    else if constexpr (is_smart_pointer<T>)
        gj::put_pointer(value.get());
    else if constexpr (is_optional<T>)
        value.has_value() ? gj::put(*value) : gj_put_null();
    else if constexpr (is_range<T>)
        gj::put_range(value);
    else if constexpr (is_tuple<T>)
        gj::put_tuple(value, Indexes<T>());
    else if constexpr (std::is_class<T>::value)
        gj::put_pointer(__builtin_addressof(value));
    else
        gj_put_opaque();
}

} // namespace gj

#endif

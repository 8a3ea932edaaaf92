#include "output/painter.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>

#include <cairo-ft.h>

#include "core/error.hpp"
#include "output/picture_surface.hpp"

namespace gridpress {
namespace {

void check(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Error(std::string("drawing failed: ") + cairo_status_to_string(status),
                    "try a smaller size or resolution");
    }
}

/// Each file is opened here, once, and stays open. Left to itself, Cairo keeps ten open and closes
/// one to make room even while another thread is reading it.
cairo_font_face_t* font_face(const FontFile& file) {
    static std::mutex guard;
    static FT_Library library = nullptr;
    static std::map<FontFile, Owned<cairo_font_face_t, cairo_font_face_destroy>> faces;
    const std::scoped_lock lock(guard);
    auto& face = faces[file];
    if (face) {
        return face.get();
    }
    FT_Face outlines = nullptr;
    if ((library == nullptr && FT_Init_FreeType(&library) != 0) ||
        FT_New_Face(library, file.path.c_str(), file.index, &outlines) != 0) {
        throw Error("this font cannot be read", "use a .ttf, .otf or .ttc file", {file.path});
    }
    face.reset(cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING));
    static const cairo_user_data_key_t key{};
    check(cairo_font_face_set_user_data(face.get(), &key, outlines, [](void* owned) {
        FT_Done_Face(static_cast<FT_Face>(owned));
    }));
    return face.get();
}

class Painter {
public:
    Painter(cairo_surface_t* surface, Medium medium, double scale, const InkConverter& inks,
            StandIns* stand_ins)
        : owner_(cairo_create(surface)),
          cairo_(owner_.get()),
          medium_(medium),
          scale_(scale),
          inks_(inks),
          stand_ins_(stand_ins) {
        const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
            cairo_font_options_create());
        cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_set_font_options(cairo_, options.get());
    }

    void paint(const Frame& frame) {
        each_item(frame, {}, [&](const Item& item, const Placement& placement) {
            placement_ = placement;
            if (placement.clip) {
                cairo_save(cairo_);
                add_rectangle(*placement.clip);
                cairo_clip(cairo_);
            }
            std::visit([&](const auto& sort) { draw(sort); }, item);
            if (placement.clip) {
                cairo_restore(cairo_);
            }
        });
        check(cairo_status(cairo_));
    }

private:
    struct Position {
        double x = 0;
        double y = 0;
    };

    struct DecodedPicture {
        PictureUse use;
        PixelSize wanted;
        PictureSurfaces surfaces;
    };

    [[nodiscard]] Position at(Point point) const {
        const Point placed = placement_.of(point);
        return {placed.x.points() * scale_, placed.y.points() * scale_};
    }

    /// Chooses diagonal lines that cover as much of the paper as the tint would.
    void set_hatching(double darkness) {
        const int thickness = std::max(1, static_cast<int>(std::lround(0.4 * scale_)));
        const int period = std::clamp(static_cast<int>(std::lround(thickness / darkness)),
                                      thickness + 1, 16 * thickness);
        const Surface tile(cairo_image_surface_create(CAIRO_FORMAT_A8, period, period));
        unsigned char* pixels = cairo_image_surface_get_data(tile.get());
        const int stride = cairo_image_surface_get_stride(tile.get());
        for (int y = 0; y < period; ++y) {
            for (int x = 0; x < period; ++x) {
                pixels[y * stride + x] = (x + y) % period < thickness ? 255 : 0;
            }
        }
        cairo_surface_mark_dirty(tile.get());
        cairo_set_source_surface(cairo_, tile.get(), 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_REPEAT);
    }

    /// A tint stays a grey even in a bitmap of one bit.
    void set_flat_ink(const Ink& ink) {
        if (medium_ == Medium::Vector || medium_ == Medium::Colour) {
            const Rgb colour =
                stand_ins_ == nullptr ? ink.on_screen() : stand_ins_->colour_for(ink);
            cairo_set_source_rgb(cairo_, colour.red, colour.green, colour.blue);
            return;
        }
        const double darkness = ink.darkness();
        // Lighter ink must replace what lies under it, not add to it.
        cairo_set_operator(cairo_, darkness > 0.99 ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_SOURCE);
        cairo_set_source_rgba(cairo_, 0, 0, 0, darkness);
    }

    void set_ink(const Ink& ink) {
        set_flat_ink(ink);
        if (medium_ == Medium::OneBit && ink.darkness() > 0.01 && ink.darkness() < 0.99) {
            set_hatching(ink.darkness());
        }
    }

    void draw(const Lines& rules) {
        set_ink(rules.ink);
        const double weight = rules.weight.points() * scale_;
        if (medium_ == Medium::Vector) {
            for (const Segment& segment : rules.segments) {
                cairo_move_to(cairo_, at(segment.from).x, at(segment.from).y);
                cairo_line_to(cairo_, at(segment.to).x, at(segment.to).y);
            }
            cairo_set_line_width(cairo_, weight);
            cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_SQUARE);
            cairo_stroke(cairo_);
            return;
        }
        const double pixels = std::max(1.0, std::round(weight));
        cairo_surface_t* target = cairo_get_target(cairo_);
        const int width = cairo_image_surface_get_width(target);
        const int height = cairo_image_surface_get_height(target);
        // A line at the very edge moves in rather than lose a pixel.
        const auto snapped = [&](double middle, int extent) {
            return std::max(0.0, std::min(std::round(middle - pixels / 2), extent - pixels));
        };
        for (const Segment& segment : rules.segments) {
            const auto [left, right] = std::minmax({at(segment.from).x, at(segment.to).x});
            const auto [top, bottom] = std::minmax({at(segment.from).y, at(segment.to).y});
            // Where only a part of a page is drawn, the lines beyond it must not move in.
            if (std::min(right, bottom) < -pixels || left > width + pixels ||
                top > height + pixels) {
                continue;
            }
            const double x = snapped(left, width);
            const double y = snapped(top, height);
            cairo_rectangle(cairo_, x, y, snapped(right, width) + pixels - x,
                            snapped(bottom, height) + pixels - y);
            cairo_fill(cairo_);
        }
    }

    /// `rect` is in the outermost frame. In a bitmap its edges fall between pixels.
    void add_rectangle(const Rect& rect) {
        const auto edge = [&](Length length) {
            return medium_ == Medium::Vector ? length.points()
                                             : std::round(length.points() * scale_);
        };
        cairo_rectangle(cairo_, edge(rect.left), edge(rect.top),
                        edge(rect.right()) - edge(rect.left), edge(rect.bottom()) - edge(rect.top));
    }

    void draw(const Block& block) {
        set_ink(block.ink);
        grounds_.push_back({placement_.of(block.rect), block.ink});
        add_rectangle(grounds_.back().rect);
        cairo_fill(cairo_);
    }

    [[nodiscard]] PictureUse use_of(const Image& image) const {
        const Picture& picture = *image.picture;
        PictureUse use{.picture = image.picture, .is_whole_page = image.page_bleed.has_value()};
        if (picture.outlines) {
            const double least = inks_.least_line() / image.rect.width * picture.outlines->width;
            use.least_line = picture.outlines->has_line_under(least) ? least : 0;
        } else if (picture.has_transparency) {
            const Point centre = placement_.of(image.rect.centre());
            for (const Block& ground : grounds_) {
                use.ground = ground.rect.contains(centre) ? ground.ink : use.ground;
            }
        }
        return use;
    }

    /// Has Cairo measure from the corner of `rect`, in units of which that is `width` by `height`.
    void measure_in(const Rect& rect, double width, double height) {
        const Position corner = at(rect.corner());
        const Placement turn{{}, placement_.turns};
        const Point across = turn.of(Point{rect.width * scale_ / width, {}});
        const Point down = turn.of(Point{{}, rect.height * scale_ / height});
        const cairo_matrix_t matrix{across.x.points(), across.y.points(), down.x.points(),
                                    down.y.points(),   corner.x,          corner.y};
        cairo_transform(cairo_, &matrix);
    }

    const PictureSurfaces& surfaces_of(const PictureUse& use, Size size) {
        const PixelSize wanted =
            use.picture->is_vector()
                ? pixels_for(size, medium_ == Medium::Vector ? kRenderingDpi : scale_ * 72)
                : PixelSize();
        for (const DecodedPicture& known : decoded_) {
            if (known.use == use && known.wanted == wanted) {
                return known.surfaces;
            }
        }
        const Pixels rgb = inks_.on_screen(use.picture->pixels(wanted), use.ground);
        const bool is_black_only = medium_ == Medium::Grey || medium_ == Medium::OneBit;
        decoded_.push_back({use, wanted, picture_surfaces(rgb, is_black_only)});
        return decoded_.back().surfaces;
    }

    void paint_surfaces(const PictureSurfaces& surfaces, const Rect& rect) {
        cairo_surface_t* colours = surfaces.colours.get();
        const int width = cairo_image_surface_get_width(colours);
        const int height = cairo_image_surface_get_height(colours);
        if (medium_ != Medium::Vector) {
            add_rectangle(placement_.of(rect));
            cairo_clip(cairo_);
        }
        measure_in(rect, width, height);
        cairo_set_source_surface(cairo_, colours, 0, 0);
        // With a mask, Cairo would turn all that lies near the picture in an EPS into a bitmap.
        if (medium_ == Medium::Vector) {
            cairo_paint(cairo_);
            return;
        }
        cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_PAD);
        cairo_set_operator(cairo_, CAIRO_OPERATOR_SOURCE);
        surfaces.mask ? cairo_mask_surface(cairo_, surfaces.mask.get(), 0, 0) : cairo_paint(cairo_);
    }

    void draw(const Image& image) {
        const PictureUse use = use_of(image);
        const Rect whole = image.uncut();
        const Outlines* outlines = image.picture->outlines.get();
        cairo_save(cairo_);
        add_rectangle(placement_.of(image.shown()));
        cairo_clip(cairo_);
        cairo_save(cairo_);
        if (stand_ins_ != nullptr && stand_ins_->has_pictures()) {
            paint_surfaces({blank_surface(stand_ins_->width_for(use, whole.size()))}, whole);
        } else if (outlines != nullptr) {
            measure_in(whole, outlines->width, outlines->height);
            paint_outlines(cairo_, *outlines, use.least_line,
                           [&](Rgb colour) { set_flat_ink(inks_.nearest_ink(colour)); });
        } else {
            paint_surfaces(surfaces_of(use, whole.size()), whole);
        }
        cairo_restore(cairo_);
        if (medium_ == Medium::OneBit) {
            screen_clipped_area(cairo_, scale_);
        }
        cairo_restore(cairo_);
    }

    void draw(const Shape& shape) {
        cairo_move_to(cairo_, at(shape.start).x, at(shape.start).y);
        for (const Shape::Piece& piece : shape.pieces) {
            const Position to = at(piece.to);
            if (piece.handles) {
                const Position first = at(piece.handles->from);
                const Position second = at(piece.handles->to);
                cairo_curve_to(cairo_, first.x, first.y, second.x, second.y, to.x, to.y);
            } else {
                cairo_line_to(cairo_, to.x, to.y);
            }
        }
        if (!shape.is_open) {
            cairo_close_path(cairo_);
        }
        if (shape.fill) {
            set_ink(*shape.fill);
            cairo_fill_preserve(cairo_);
        }
        if (shape.weight > Length()) {
            set_ink(shape.stroke);
            const double weight = shape.weight.points() * scale_;
            cairo_set_line_width(cairo_,
                                 medium_ == Medium::Vector ? weight : std::max(1.0, weight));
            cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
            cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
            cairo_stroke_preserve(cairo_);
        }
        cairo_new_path(cairo_);
    }

    void draw(const GlyphRun& run) {
        set_ink(run.ink);
        cairo_set_font_face(cairo_, font_face(*run.font_file));
        const Point across = Placement{{}, placement_.turns}.of(Point{run.size * scale_, {}});
        const cairo_matrix_t matrix{
            across.x.points(), across.y.points(), -across.y.points(), across.x.points(), 0, 0};
        cairo_set_font_matrix(cairo_, &matrix);

        std::vector<cairo_glyph_t> glyphs;
        glyphs.reserve(run.glyphs.size());
        for (const Glyph& glyph : run.glyphs) {
            glyphs.push_back({glyph.index, at(glyph.origin).x, at(glyph.origin).y});
        }
        const int count = static_cast<int>(glyphs.size());
        // Cairo sets bitmap glyphs on whole pixels, which shows as uneven spacing in small type.
        constexpr double kSmallestForWholePixels = 60;
        if (medium_ != Medium::Vector && run.size.points() * scale_ < kSmallestForWholePixels) {
            cairo_glyph_path(cairo_, glyphs.data(), count);
            cairo_fill(cairo_);
            return;
        }
        std::vector<cairo_text_cluster_t> clusters;
        clusters.reserve(run.clusters.size());
        for (const Cluster& cluster : run.clusters) {
            clusters.push_back({cluster.bytes, cluster.glyphs});
        }
        cairo_show_text_glyphs(cairo_, run.text.data(), static_cast<int>(run.text.size()),
                               glyphs.data(), count, clusters.data(),
                               static_cast<int>(clusters.size()), {});
    }

    void draw(const GridTag& /*tag*/) {}
    void draw(const Link& /*link*/) {}
    void draw(const Placed& /*placed*/) {}

    Owned<cairo_t, cairo_destroy> owner_;
    cairo_t* cairo_;
    Medium medium_;
    double scale_;
    const InkConverter& inks_;
    StandIns* stand_ins_;
    Placement placement_;
    /// The blocks that have been painted, where they lie in the outermost frame.
    std::vector<Block> grounds_;
    /// A page may show one small picture in many cells.
    std::vector<DecodedPicture> decoded_;
};

}  // namespace

void paint(const Frame& frame, cairo_surface_t* surface, Medium medium, double scale,
           const InkConverter& inks, StandIns* stand_ins) {
    Painter(surface, medium, scale, inks, stand_ins).paint(frame);
}

cairo_status_t append_to_string(void* closure, const unsigned char* data, unsigned int length) {
    static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

void finish(cairo_surface_t* surface) {
    cairo_surface_finish(surface);
    check(cairo_surface_status(surface));
}

}  // namespace gridpress

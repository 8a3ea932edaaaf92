# What the workbench offers to start from. One with no `sample` is the job of `gridpress new`.
# Each has its words under `starter` in words/, and a picture that scripts/workbench-pictures makes.
book: {product: book}
daily: {product: daily}
worksheet: {product: worksheet}
paperback: {product: book, sample: book.yaml}
large-print: {product: book, sample: large-print.yaml}
gift-book: {product: book, sample: gift-book/gift-book.yaml}
picture-book: {product: book, sample: picture-book/picture-book.yaml}
variety: {product: book, sample: variety.yaml}
samurai: {product: book, sample: samurai.yaml}
christmas: {product: book, sample: christmas.yaml}
course: {product: book, sample: course.yaml}
magazine: {product: book, sample: magazine/magazine.yaml}
weekend-page: {product: daily, sample: weekend-page/weekend-page.yaml}
class-set: {product: worksheet, sample: class-set.yaml}
picture-sheet: {product: worksheet, sample: picture-sheet.yaml}

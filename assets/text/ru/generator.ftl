generator-title = Новая доска { $seed }
generator-bad-size = число рёбер новой доски должно быть от { $least } до { $most }
generator-bad-difficulty = сложность должна быть от 1 до 5
generator-cancelled = поиск доски отменён
generator-too-small = доски сложности { $difficulty } с числом рёбер около { $edges } не нашлось: задайте хотя бы { $least }
generator-found-nothing = доски сложности { $difficulty } с числом рёбер около { $edges } не нашлось: попробуйте ещё раз или измените размер
generator-no-outline = заготовкой может быть только доска переключательной игры
generator-bad-outline = в заготовке должно быть не больше { $most } вершин, все с координатами; рёбра должны составлять одно целое и не пересекаться, а A и B — лежать на краю

# The pictures in the folder `fruit`, in the order of the digits. A small grid takes the first ones.
pictures: [apple, banana, grapes, watermelon, pineapple, cherries, pear, strawberry, orange]

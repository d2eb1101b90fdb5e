import random

classes = 10000
shared = 0
for i in range(classes):
    seen = []
    for pupil in range(23):
        day = random.randint(1, 365)
        if day in seen:
            shared += 1
            break
        seen.append(day)
print("A shared birthday in", round(100 * shared / classes, 1), "% of the classes")

# answer: shared mean = 38093904702297390785243708291056390518886454060947061/75091883268515350125426207425223147563269805908203125
